package io.sluice.catalog.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileUriTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            file:/data,                    false, /data
            file:///data,                  false, /data
            file:////data,                 false, //data
            File://LocalHost/data,         false, /data
            file:data/*.csv,               false, data/*.csv
            file:/caf%C3%A9%20a+b 5%#1,    false, /café a+b 5%#1
            file:/c:/data,                 false, /c:/data
            /no%20uri,                     false, /no%20uri
            file:/C:/data,                 true,  C:/data
            file:///c%3A/data,             true,  c:/data
            file://C:/data,                true,  C:/data
            file://localhost/C|/data,      true,  C:/data
            file:C:\\data,                 true,  C:\\data
            file://server/share/data,      true,  //server/share/data
            file:////server/share/data,    true,  //server/share/data
            file://///server/share/data,   true,  //server/share/data
            """)
    void everySpellingGivesItsPath(String uri, boolean windows, String path) {
        assertThat(FileUri.toPath(uri, windows)).isEqualTo(path);
    }

    @Test
    void onlyWindowsHasHosts() {
        assertThatThrownBy(() -> FileUri.toPath("file://data/sales", false))
                .hasMessage("file://data/sales names a host. For a path on this machine, write file:///data/sales.");
    }
}
