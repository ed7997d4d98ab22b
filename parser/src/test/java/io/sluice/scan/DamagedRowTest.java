package io.sluice.scan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedRowTest {
    private static final Layout THREE_COLUMNS = Layout.of(Dialect.RFC_4180, 3, 0);

    @TempDir
    Path folder;

    private static ChunkedScans.Result read(byte[] bytes, Layout layout, BadRows badRows, int chunkBytes) {
        return ChunkedScans.read(
                ChunkedScans.streamOf(bytes),
                layout,
                new ScanOptions(badRows, true, chunkBytes),
                ScanKernel.chosen(),
                2);
    }

    private static ChunkedScans.Result read(String text, BadRows badRows, int chunkBytes) {
        return read(text.getBytes(UTF_8), THREE_COLUMNS, badRows, chunkBytes);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 0})
    void anExtraFieldNamesItsPhysicalLine(int chunkBytes) {
        String text = "a,\"two\r\nlines\",c\r\n\r\nd,e,f,g\r\nh,i,j\r\n";

        assertThatThrownBy(() -> read(text, BadRows.ERROR, chunkBytes))
                .hasMessageContainingAll("t.csv, line 4", "4 fields", "d,e,f,g", "badRows=skip");
        assertThat(read(text, BadRows.SKIP, chunkBytes).rows())
                .extracting(ReferenceReader.Row::line)
                .containsExactly(1L, 5L);
        assertThat(read(text, BadRows.TRUNCATE, chunkBytes).fields()).hasSize(3).contains(List.of("d", "e", "f"));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 0})
    void shortRowsArePaddedAndReported(int chunkBytes) {
        ChunkedScans.Result result = read("a\n\"b\",\"c\"\nd,e,f\n  \n", BadRows.ERROR, chunkBytes);

        assertThat(result.fields())
                .containsExactly(List.of("a", "", ""), List.of("<b>", "<c>", ""), List.of("d", "e", "f"));
        assertThat(result.problems()).extracting(RowProblem::offset).containsExactly(0L, 2L);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 0})
    void anOpenQuoteCostsOnlyItsOwnLine(int chunkBytes) {
        for (String rest : List.of("g,h,i\n", "g,\"h\",i\n")) {
            String text = "a,b,c\nx,\"open,z\nd,e,f\n" + rest;

            assertThatThrownBy(() -> read(text, BadRows.ERROR, chunkBytes))
                    .hasMessageContainingAll("t.csv, line 2", "x,\"open,z", "quote");
            ChunkedScans.Result result = read(text, BadRows.SKIP, chunkBytes);
            assertThat(result.rows()).extracting(ReferenceReader.Row::line).containsExactly(1L, 3L, 4L);
            assertThat(result.problems()).extracting(RowProblem::excerpt).containsExactly("x,\"open,z");
        }
    }

    @Test
    void spareFieldsMustBeEmpty() {
        Layout layout = new Layout(Dialect.RFC_4180, 2, 2, true, 0, ByteSource.UNKNOWN, 0);

        assertThat(read("a,b,,\n,,,\nc,d\n".getBytes(UTF_8), layout, BadRows.ERROR, 0)
                        .fields())
                .containsExactly(List.of("a", "b"), List.of("c", "d"));
        assertThatThrownBy(() -> read("a,b,,\nc,d,,e\n".getBytes(UTF_8), layout, BadRows.ERROR, 0))
                .hasMessageContaining("line 2");
    }

    @Test
    void utf8IsJudgedAsTheJdkJudgesIt() {
        Random random = new Random(2);
        int refused = 0;
        for (int round = 0; round < 400; round++) {
            byte[] bytes = "añb,東京,😀é\n".repeat(12).getBytes(UTF_8);
            int at = random.nextInt(bytes.length);
            bytes[at] = bytes[at] < 0 ? (byte) (0x80 + random.nextInt(0x80)) : bytes[at];
            int chunkBytes = 1 + random.nextInt(100);
            if (isUtf8(bytes)) {
                assertThat(read(bytes, THREE_COLUMNS, BadRows.SKIP, chunkBytes).rows())
                        .hasSize(12);
            } else {
                refused++;
                assertThatThrownBy(() -> read(bytes, THREE_COLUMNS, BadRows.SKIP, chunkBytes))
                        .hasMessageContainingAll("line " + (1 + at / (bytes.length / 12)) + ":", "charset=");
            }
        }
        assertThat(refused).isBetween(100, 350);
    }

    @Test
    void aRecordPastTheLimitIsRefusedAndOneBelowItIsRead() throws IOException {
        Path file = folder.resolve("t.csv");
        Files.writeString(file, "a,b,c\nd,\"" + "x\n".repeat(ChunkReader.MAX_RECORD_BYTES / 2 + 1));
        assertThatThrownBy(() ->
                        ChunkedScans.read(Input.of(file), THREE_COLUMNS, ScanOptions.DEFAULT, ScanKernel.chosen(), 2))
                .hasMessageContainingAll("line 2", "64 MiB", "quote");

        Files.writeString(file, "a,b,c\nd,\"" + "x\n".repeat(1 << 21) + "\",f\ng,h,i");
        assertThat(ChunkedScans.read(Input.of(file), THREE_COLUMNS, ScanOptions.DEFAULT, ScanKernel.chosen(), 2)
                        .fields())
                .extracting(row -> row.get(1).length())
                .containsExactly(1, (1 << 22) + 2, 1);
    }

    @Test
    void aFileThatShrinksIsAnError() throws IOException {
        Path file = Files.writeString(folder.resolve("t.csv"), "a,b,c\n".repeat(100));
        try (CsvScan scan = new CsvScan(Input.of(file), THREE_COLUMNS, ScanOptions.DEFAULT)) {
            Files.writeString(file, "a,b,c\n");

            assertThatThrownBy(() -> new ChunkReader().read(scan, scan.claim())).hasMessageContaining("cut short");
        }
    }

    private static boolean isUtf8(byte[] bytes) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).hasRemaining();
        } catch (CharacterCodingException e) {
            return false;
        }
    }
}
