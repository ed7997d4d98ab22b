package io.sluice.it.safety;

import static io.sluice.it.safety.Sql.connect;
import static io.sluice.it.safety.Sql.failure;
import static io.sluice.it.safety.Sql.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.engine.DefaultRuntime;
import io.sluice.exec.Execution;
import io.sluice.exec.task.Cancellation;
import io.sluice.settings.HostProperty;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** SQL stays beneath the URL's path, and a URL within the bounds that the host has set. */
class ConfinementIT {
    private static final String PUBLIC = "word,n\nopen,1\n";
    private static final String PRIVATE = "word,n\nsecret,2\n";

    @TempDir
    Path home;

    private Path data;
    private Path outside;

    @BeforeEach
    void writeFolders() throws IOException {
        data = Files.createDirectory(home.resolve("data"));
        // Its name starts as the other's does.
        outside = Files.createDirectory(home.resolve("data-private"));
        Files.writeString(data.resolve("open.csv"), PUBLIC);
        Files.writeString(Files.createDirectory(data.resolve("sub")).resolve("inner.csv"), PUBLIC);
        Files.writeString(outside.resolve("secret.csv"), PRIVATE);
    }

    @AfterEach
    void clearProperties() {
        Stream.of(HostProperty.values()).forEach(property -> System.clearProperty(property.key()));
    }

    @Test
    void noNameLeadsOut() throws Exception {
        Files.createSymbolicLink(data.resolve("file.csv"), outside.resolve("secret.csv"));
        Files.createSymbolicLink(data.resolve("folder"), outside);
        Files.createSymbolicLink(data.resolve("year=2024"), outside);
        Files.createSymbolicLink(data.resolve("sub/up"), home);
        Files.createSymbolicLink(data.resolve("inside.csv"), data.resolve("sub/inner.csv"));
        try (Connection connection = connect(data)) {
            for (String name : List.of(
                    "../data-private/secret.csv",
                    "..\\data-private\\secret.csv",
                    "sub/../../data-private/secret",
                    "..\".\"data-private/secret",
                    outside.resolve("secret.csv").toString(),
                    outside.resolve("secret.csv").toUri().toString(),
                    outside + "/*.csv",
                    "../*/secret.csv",
                    "{..,sub}/*/secret.csv",
                    "[.][.]/*/secret.csv",
                    "**/secret.csv",
                    "file",
                    "file.csv",
                    "folder/secret",
                    "folder\".\"secret",
                    "year=2024/secret",
                    "sub/up/data-private/secret")) {
                assertThat(failure(connection, "SELECT * FROM \"" + name + '"')).startsWith("42S02");
            }
            assertThat(rows(connection, "SELECT _file, word FROM \"**/*.csv\""))
                    .containsExactly("inside.csv|open", "open.csv|open", "sub/inner.csv|open");
            assertThat(rows(connection, "SELECT table_name FROM information_schema.tables"))
                    .contains("open")
                    .doesNotContain("secret", "file");
            assertThat(failure(() -> connection.setSchema(".."))).startsWith("42");
        }
    }

    @Test
    void aFileThatBecomesALinkDuringAScanIsNotFollowed() throws Exception {
        Data.write(data.resolve("part1.csv"), "word,n", 20_000, row -> "open," + row);
        // A scan opens its first files at once, so it takes this many for the last to be opened late.
        for (int part = 0; part < 300; part++) {
            Files.writeString(data.resolve("part1-" + part + ".csv"), "word,n\nopen,1\n");
        }
        Files.writeString(data.resolve("part2.csv"), "word,n\npublic,1\n");
        try (Connection connection = connect(data + "?threads=1&cache=off");
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery("SELECT word FROM \"part*.csv\"")) {
            Files.move(
                    Files.createSymbolicLink(home.resolve("link"), outside.resolve("secret.csv")),
                    data.resolve("part2.csv"),
                    REPLACE_EXISTING);
            assertThat(failure(() -> {
                        while (result.next()) {
                            assertThat(result.getString(1)).isEqualTo("open");
                        }
                    }))
                    .startsWith("40001 part2.csv changed");
        }
    }

    @Test
    void oneFileOrAGlobGivesNoNeighbour() throws Exception {
        Files.writeString(data.resolve("secret.csv"), PRIVATE);
        for (String path : List.of(data + "/open.csv", data + "/op*.csv")) {
            try (Connection connection = connect(path)) {
                assertThat(rows(connection, "SELECT word FROM \"**/*\"")).containsExactly("open");
                for (String name : List.of("secret", "secret.csv", "sub/inner", "sub\".\"inner")) {
                    assertThat(failure(connection, "SELECT * FROM \"" + name + '"'))
                            .startsWith("42S02");
                }
            }
        }
    }

    @Test
    void entryNamesStayInTheirArchive() throws Exception {
        byte[] entry = PUBLIC.getBytes(UTF_8);
        Path archive = Data.zip(
                data.resolve("a.zip"),
                Map.of("../up.csv", entry, "a\\..\\..\\back.csv", entry, outside + "/secret.csv", entry));
        List<String> before = listing();
        try (Connection connection = connect(archive)) {
            assertThat(rows(connection, "SELECT _file, word FROM \"**/*.csv\""))
                    .containsExactly(outside.toString().substring(1) + "/secret.csv|open");
        }
        assertThat(listing()).isEqualTo(before);
    }

    @Test
    void aSettingsFileReachesNothingOutside() throws Exception {
        Path settings = Files.writeString(outside.resolve("sluice.properties"), "header=false");
        Files.writeString(home.resolve("sluice.properties"), "header=false");
        Files.createSymbolicLink(data.resolve("sluice.properties"), settings);
        try (Connection connection = connect(data)) {
            assertThat(rows(connection, "SELECT * FROM \"open\"")).containsExactly("open|1");
        }
        Files.delete(data.resolve("sluice.properties"));
        for (String line : List.of(
                "function.f=java.lang.Math.abs(int)",
                "cryptoFilterClassName=java.lang.Object",
                "sluice.spillFolder=.")) {
            Files.writeString(data.resolve("sluice.properties"), line);
            assertThat(failure(() -> connect(data))).startsWith("22023");
            assertThat(failure(() -> connect(data.resolve("sub") + "?" + line))).startsWith("22023");
        }
    }

    @Test
    void noFunctionReachesReflectionOrXmlAndNamesStayData() throws Exception {
        String code = "x\\\"); throw new Error(); /* ${y} %s */";
        String quoted = '"' + code.replace("\"", "\"\"") + '"';
        Files.writeString(data.resolve("code.csv"), quoted + ",n\n" + quoted + ",1\n");
        try (Connection connection = connect(data + "?escape=none")) {
            for (String call : List.of(
                    "extractvalue('<a/>', '/a')",
                    "xmltransform('<a/>', '<b/>')",
                    "existsnode('<a/>', '/a')",
                    "java_method('java.lang.Math', 'abs', 1)",
                    "\"java.lang.Math\".abs(1)")) {
                assertThat(failure(connection, "SELECT " + call)).startsWith("42");
            }
            assertThat(rows(
                            connection,
                            "SELECT reverse(reverse(" + quoted + ")) FROM code WHERE " + quoted + " = '" + code + "'"))
                    .containsExactly(code);
        }
    }

    @Test
    void filesAreNeitherChangedNorLocked() throws Exception {
        Path file = Data.write(data.resolve("long.csv"), "id,word", 50_000, row -> row + ",word" + row);
        List<String> before = listing();
        try (Connection connection = connect(data + "?memory=1MB&chunkSize=4KB");
                Statement statement = connection.createStatement()) {
            assertThat(rows(connection, "SELECT word FROM long ORDER BY word DESC"))
                    .hasSize(50_000);
            assertThat(failure(connection, "DELETE FROM long")).startsWith("25006");
            assertThat(statement.executeQuery("SELECT * FROM long").next()).isTrue();
            try (FileChannel channel = FileChannel.open(file, WRITE);
                    FileLock lock = channel.tryLock()) {
                assertThat(lock).isNotNull();
            }
        }
        assertThat(listing()).isEqualTo(before);
    }

    @Test
    void urlsStayBeneathTheRoots() throws Exception {
        System.setProperty("sluice.roots", home.resolve("absent") + File.pathSeparator + data);
        Data.zip(outside.resolve("secret.zip"), Map.of("secret.csv", PRIVATE.getBytes(UTF_8)));
        Files.createSymbolicLink(data.resolve("file.csv"), outside.resolve("secret.csv"));
        Files.createSymbolicLink(data.resolve("file.zip"), outside.resolve("secret.zip"));
        Files.createSymbolicLink(data.resolve("folder"), outside);
        for (Object path : List.of(
                home,
                outside,
                outside + "/secret.csv",
                outside + "/missing.csv",
                outside + "/missing/*.csv",
                outside + "/secret.zip",
                home + "/*/*.csv",
                data + "/..",
                data + "/../data-private/*.csv",
                data + "/file.csv",
                data + "/file.zip",
                data + "/folder",
                "classpath:io/sluice/jdbc")) {
            assertThat(failure(() -> connect(path)))
                    .isEqualTo(
                            "08001 The path %s is outside the folders that the JVM property sluice.roots allows.",
                            path);
        }
        for (Object path : List.of(data, data + "/open.csv", data + "/*.csv", data + "/sub/..")) {
            try (Connection connection = connect(path)) {
                assertThat(rows(connection, "SELECT word FROM \"open\"")).containsExactly("open");
            }
        }
    }

    @Test
    void aLinkThatIsMovedOutOfTheRootsEndsAConnectionsReach() throws Exception {
        System.setProperty("sluice.roots", data.toString());
        Path current = Files.createSymbolicLink(data.resolve("current"), data.resolve("sub"));
        try (Connection connection = connect(current)) {
            assertThat(rows(connection, "SELECT word FROM \"*.csv\"")).containsExactly("open");
            Files.delete(current);
            Files.createSymbolicLink(current, outside);
            assertThat(failure(connection, "SELECT word FROM \"*.csv\"")).contains("sluice.roots");
        }
    }

    @Test
    void noSettingLiftsTheCeilings() throws Exception {
        Data.write(data.resolve("long.csv"), "id,word", 100_000, row -> row + ",word" + row);
        String sort = "SELECT word FROM long ORDER BY word DESC";
        Path spill = Files.createDirectory(home.resolve("spill"));
        System.setProperty("sluice.spillFolder", spill.toString());
        System.setProperty("sluice.maxMemory", "1MB");
        System.setProperty("sluice.maxThreads", "1");
        try (Connection connection = connect(data + "?memory=1GB&threads=8&cache=off&chunkSize=4KB");
                Statement statement = connection.createStatement()) {
            assertThat(statement.executeQuery(sort).next()).isTrue();
            assertThat(Held.memory()).isLessThanOrEqualTo(1 << 20);
            assertThat(Held.files(spill)).hasSize(1);
            try (Execution run = DefaultRuntime.get().newExecution(8, 0, new Cancellation())) {
                assertThat(run.threads()).isOne();
            }

            System.setProperty("sluice.maxMemory", "lots");
            assertThat(failure(connection, sort)).startsWith("22023 Invalid JVM property sluice.maxMemory=lots.");
        }
    }

    private List<String> listing() throws IOException {
        try (Stream<Path> paths = Files.walk(home)) {
            return paths.sorted()
                    .map(path -> path + " " + path.toFile().length() + " "
                            + path.toFile().lastModified())
                    .toList();
        }
    }
}
