package io.sluice.it.clients;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.it.guest.Programs;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DBeaverIT {
    /** Under the profile, the file is larger than the heap. */
    private static final int ROWS = Boolean.getBoolean("sluice.clients") ? 25_000_000 : 100_000;

    @Test
    void itsCallsSucceedInItsDefaultHeap(@TempDir Path folder) throws Exception {
        try (Writer file = Files.newBufferedWriter(folder.resolve("sales_log.csv"))) {
            file.write("id,time,date,order,value\n");
            for (int id = 0; id < ROWS; id++) {
                LocalDateTime time = LocalDateTime.of(2024, 1, 1, 0, 0).plusSeconds(id);
                file.write(id + "," + DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time) + "," + time.toLocalDate()
                        + ",item " + id % 10 + "," + id % 1000 + ".25\n");
            }
        }
        String classPath = Programs.classPathOf(DBeaverReplay.class, Assertions.class);
        assertThat(Programs.run(
                        Programs.JDK.resolve("bin/java"),
                        "-Xmx1g",
                        "-Duser.timezone=America/Phoenix",
                        "-cp",
                        classPath,
                        DBeaverReplay.class.getName(),
                        Programs.JAR,
                        folder,
                        ROWS))
                .isEmpty();
    }
}
