package io.sluice.catalog;

import static io.sluice.catalog.Scans.lines;
import static io.sluice.catalog.Scans.open;
import static io.sluice.catalog.Scans.select;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import io.airlift.compress.v3.zstd.ZstdJavaOutputStream;
import io.sluice.error.SluiceException;
import java.io.IOException;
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
        Path zip = zip("data.zip", "a.csv", "n\n1\n", "old/b.csv", TEXT, "../up.csv", "n\n3\n", "__MACOSX/a.csv", "");
        Catalog catalog = open(zip, "");
        assertThat(catalog.snapshot().schemas()).containsExactly("old", "public", "sluice");
        assertThat(catalog.snapshot().tables("public")).containsExactly("a");
        assertThat(select(catalog, "**.csv", "n").rows()).hasSize(1 + ROWS);
        zip("data.zip", "a.csv", "n\n2\n", "sluice.properties", "types=n:decimal(3,1)");
        assertThat(select(catalog, "a", "n").rows()).containsExactly("2.0");
    }

    @Test
    void theClassPathHasFoldersAndJars() throws IOException {
        Path jar = zip("app.jar", "packed/", "", "packed/a.csv", "n\n1\n", "other.csv", "n\n9\n");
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

    private Path zip(String name, String... namesAndTexts) throws IOException {
        Path file = folder.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (int index = 0; index < namesAndTexts.length; index += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[index]));
                zip.write(namesAndTexts[index + 1].getBytes(UTF_8));
            }
        }
        return file;
    }
}
