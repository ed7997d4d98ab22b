package io.sluice.catalog;

import static io.sluice.catalog.Scans.lines;
import static io.sluice.catalog.Scans.open;
import static io.sluice.catalog.Scans.select;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import io.airlift.compress.v3.zstd.ZstdJavaOutputStream;
import io.sluice.error.SluiceException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchivesTest {
    private static final int ROWS = 60_000;
    private static final String TEXT = lines("n,note", ROWS, row -> row + ",a note that makes the file a long one");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {".gz", ".zst"})
    void compressedFilesReadAloneAndTogether(String extension) throws IOException {
        for (int file = 0; file < 4; file++) {
            compress("t" + file + ".csv" + extension);
        }
        List<String> numbers =
                IntStream.range(0, ROWS).mapToObj(String::valueOf).toList();
        Catalog catalog = open(folder, "");
        assertThat(select(catalog, "t0", "n").rows()).isEqualTo(numbers);
        assertThat(select(catalog, "t*", "n").rows())
                .isEqualTo(IntStream.range(0, 4 * ROWS)
                        .mapToObj(row -> numbers.get(row % ROWS))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {".gz", ".zst"})
    void aCutOffFileIsAnError(String extension) throws IOException {
        Path file = compress("t.csv" + extension);
        byte[] whole = Files.readAllBytes(file);
        for (int length : new int[] {whole.length / 10, whole.length * 9 / 10, whole.length - 2}) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> select(open(folder, ""), "t", "n"))
                    .as("cut to %d of %d", length, whole.length)
                    .isInstanceOf(SluiceException.class)
                    .hasMessageContaining("t.csv" + extension);
        }
    }

    @Test
    void aGzipFileThatIsCutInALaterMemberIsAnError() throws IOException {
        Path file = compress("t.csv.gz");
        byte[] member = Files.readAllBytes(file);
        byte[] twice = Bytes.concat(member, member);
        for (int more : new int[] {1, 2, 9, 10, 11, 18, 19}) {
            Files.write(file, Arrays.copyOf(twice, member.length + more));
            assertThatThrownBy(() -> select(open(folder, ""), "t", "n"))
                    .as("%d bytes of the second member", more)
                    .isInstanceOf(SluiceException.class)
                    .hasMessageContaining("t.csv.gz");
        }
        for (int zeros : new int[] {0, 100_000}) {
            Files.write(file, Arrays.copyOf(twice, twice.length + zeros));
            assertThat(select(open(folder, ""), "t", "n").rows()).hasSize(2 * ROWS + 1);
        }
    }

    @Test
    void aZipIsAFolder() throws IOException {
        Path zip = zip(
                folder.resolve("data.zip"),
                "a.csv",
                "n\n1\n",
                "old/b.csv",
                TEXT,
                "../up.csv",
                "n\n3\n",
                "__MACOSX/a.csv",
                "");
        Catalog catalog = open(zip, "");
        assertThat(catalog.snapshot().schemas()).containsExactly("old", "public", "sluice");
        assertThat(catalog.snapshot().tables("public")).containsExactly("a");
        assertThat(select(catalog, "**.csv", "n").rows()).hasSize(1 + ROWS);
        zip(folder.resolve("data.zip"), "a.csv", "n\n2\n", "sluice.properties", "types=n:decimal(3,1)");
        assertThat(select(catalog, "a", "n").rows()).containsExactly("2.0");
    }

    /** 7-Zip packed far (Deflate64), bzip and ppmd. Info-ZIP added plain, café (not flagged as UTF-8) and secret. */
    @Test
    void anEntryThatCannotBeReadSpoilsNoOther() throws IOException {
        Catalog catalog = open(methodsZip(), "header=true");
        assertThat(catalog.snapshot().tables("public"))
                .containsExactly("bzip", "café", "far", "plain", "ppmd", "secret");
        assertThat(select(catalog, "café", "note").rows()).containsExactly("espresso");
        assertThat(select(catalog, "plain", "note").rows()).containsExactly("plain");
        assertThat(select(catalog, "bzip", "note").rows()).hasSize(100).containsOnly("bzip");
        assertThat(select(catalog, "far", "note").rows())
                .hasSize(6002)
                .endsWith("filler", "the first and the last row lie too far apart for Deflate");
        assertThatThrownBy(() -> select(catalog, "ppmd", "note")).hasMessageContainingAll("ppmd.csv", "method 98");
        assertThatThrownBy(() -> select(catalog, "secret", "note")).hasMessageContainingAll("secret.csv", "encrypted");
    }

    @Test
    void aDamagedZipLosesNoRowUnseen() throws IOException {
        Path zip = methodsZip();
        byte[] sound = Files.readAllBytes(zip);
        String readable = "{bzip,far,plain}.csv";
        List<String> right = select(open(zip, "header=true"), readable, "note").rows();
        String text = new String(sound, ISO_8859_1);
        int refused = 0;
        for (int at = 0; at < sound.length; at += 3) {
            // No checksum covers a name, so a damaged one is just another file's.
            int name = text.lastIndexOf("PK\1\2", at) + 46;
            if (at >= name && at < name + "plain.csv".length()) {
                continue;
            }
            byte[] damaged = sound.clone();
            damaged[at] ^= (byte) (1 << at % 8);
            Files.write(zip, damaged);
            try {
                assertThat(select(open(zip, "header=true&cache=off"), readable, "note")
                                .rows())
                        .as("byte %d", at)
                        .isEqualTo(right);
            } catch (SluiceException _) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(50);
    }

    @Test
    void aNameInACodePageIsReadAsTheFormatSays() throws IOException {
        Path file = folder.resolve("names.zip");
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
            zip.setEncoding("IBM437");
            for (String name : List.of("café.csv", "x.csv", "renamed.csv")) {
                ZipArchiveEntry entry = new ZipArchiveEntry(name);
                entry.addExtraField(new UnicodePathExtraField("売上.csv", "x.csv".getBytes(UTF_8)));
                zip.putArchiveEntry(entry);
                zip.closeArchiveEntry();
            }
        }
        assertThat(open(file, "").snapshot().tables("public")).containsExactly("café", "renamed", "売上");
    }

    @Test
    void theClassPathHasFoldersAndJars() throws IOException {
        Path jar = zip(folder.resolve("app.jar"), "packed/", "", "packed/a.csv", "n\n1\n", "other.csv", "n\n9\n");
        Scans.write(folder, "classes/loose/b.csv", "n\n2\n");
        URL[] urls = {jar.toUri().toURL(), folder.resolve("classes").toUri().toURL()};
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(urls, null)) {
            Thread.currentThread().setContextClassLoader(loader);
            assertThat(select(open("classpath:packed", ""), "**", "n").rows()).containsExactly("1");
            assertThat(select(open("classpath:/loose/", ""), "b", "n").rows()).containsExactly("2");
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    private Path compress(String name) throws IOException {
        Path file = folder.resolve(name);
        try (OutputStream plain = Files.newOutputStream(file);
                OutputStream packed =
                        name.endsWith(".gz") ? new GZIPOutputStream(plain) : new ZstdJavaOutputStream(plain)) {
            packed.write(TEXT.getBytes(UTF_8));
        }
        return file;
    }

    private Path methodsZip() throws IOException {
        Path file = folder.resolve("methods.zip");
        try (InputStream packed = getClass().getResourceAsStream("methods.zip")) {
            Files.copy(packed, file);
        }
        return file;
    }

    static Path zip(Path file, String... namesAndTexts) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (int index = 0; index < namesAndTexts.length; index += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[index]));
                zip.write(namesAndTexts[index + 1].getBytes(UTF_8));
            }
        }
        return file;
    }
}
