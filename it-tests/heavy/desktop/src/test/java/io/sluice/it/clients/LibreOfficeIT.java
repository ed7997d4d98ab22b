package io.sluice.it.clients;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(90)
class LibreOfficeIT {
    @Test
    void baseOpensATableAndRunsQueries(@TempDir Path folder) throws Exception {
        try (VirtualDisplay screen = new VirtualDisplay()) {
            String pipe = folder.getFileName().toString();
            Path report = folder.resolve("report.txt");
            screen.start(
                    "soffice",
                    "-env:UserInstallation=" + folder.resolve("profile").toUri(),
                    // Left to itself, LibreOffice may pick an older Java.
                    "-env:UNO_JAVA_JFW_JREHOME=" + Path.of(System.getProperty("java.home")).toUri(),
                    "-env:UNO_JAVA_JFW_ENV_CLASSPATH=true",
                    "--nologo",
                    "--nodefault",
                    "--norestore",
                    "--accept=pipe,name=" + pipe + ";urp;");
            screen.run(
                    "/usr/bin/python3",
                    "src/test/python/base.py",
                    pipe,
                    folder.toString(),
                    Setup.JAR.toUri().toString(),
                    Setup.DRIVER,
                    Setup.JDBC_URL,
                    Setup.QUERY);
            screen.capture("libreoffice");
            assertThat(Files.readAllLines(report))
                    .containsExactly(
                            "public.orders public.products public.stores",
                            "40 rows: 1001|2025-01-05|5|108|Aiko Mori|4|14.40|",
                            "5 rows: Zürich|403.50",
                            "1 rows: Łucja Wójcik");
        }
    }
}
