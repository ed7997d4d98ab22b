package io.sluice.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.error.SluiceException;
import io.sluice.jdbc.connection.ConnectionUrl;
import io.sluice.profile.Profiler;
import io.sluice.scan.ByteSource;
import io.sluice.scan.Input;
import io.sluice.settings.FileSettings;
import io.sluice.settings.Setting;
import io.sluice.settings.Settings;
import java.io.ByteArrayInputStream;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** Any URL is refused with a message, or gives settings that can be put to use. No path is opened. */
public final class UrlFuzzer {
    private static final byte[] FILE =
            "id,day,amount,note\n1,03/04/2024,\"1,5\",a b\n2,2024-04-05 10:30,2.5,\n".getBytes(UTF_8);

    private static final Input INPUT = new Input() {
        @Override
        public String name() {
            return "t.csv";
        }

        @Override
        public ByteSource open() {
            return ByteSource.of(new ByteArrayInputStream(FILE));
        }
    };

    private UrlFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) throws SQLException {
        String text = new String(data, UTF_8);
        ConnectionUrl url = ConnectionUrl.parse("jdbc:csv:" + text);
        assertThat(text).startsWith(url.path()).endsWith(url.settings());
        try {
            Settings settings = Settings.parse(url.settings(), new Properties()).forTable(List.of("t"));
            assertThat(settings.threads()).isNotNegative();
            assertThat(settings.memory()).isNotNegative();
            assertThat(settings.chunkBytes()).isNotNegative();
            assertThat(Profiler.profile(INPUT, FileSettings.readOptions(settings))
                            .columns())
                    .isNotEmpty();
        } catch (SluiceException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        }

        // Whatever a value holds, it comes back from a URL as it went in.
        String value = "x" + text;
        ConnectionUrl built = ConnectionUrl.parse(ConnectionUrl.of("data", Map.of("nulls", value)));
        assertThat(Settings.parse(built.settings(), new Properties()).get(Setting.NULLS))
                .isEqualTo(value);
    }
}
