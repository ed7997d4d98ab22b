package io.sluice.scan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.error.SluiceException;
import io.sluice.scan.ReferenceReader.Row;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Checks that every kernel gives the reference reader's rows for any bytes, or that both refuse them. The first few
 * bytes pick the dialect.
 */
public final class ScannerFuzzer {
    private static final int CHOICES = 8;
    private static final List<String> SEPARATORS = List.of(",", ";", "\t", "||", "§");
    private static final List<Integer> QUOTES = List.of((int) '"', (int) '\'', Dialect.NONE);
    private static final List<Integer> CHUNKS = List.of(7, 63, 64, 65, 200, 4096);

    private ScannerFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        if (data.length < CHOICES) {
            return;
        }
        Dialect dialect = new Dialect(
                pick(data[0], SEPARATORS),
                pick(data[1], QUOTES),
                pick(data[2], List.of(Dialect.NONE, (int) '\\')),
                pick(data[3], List.of(Dialect.NONE, (int) '#')),
                pick(data[4], List.of(Dialect.Spaces.values())));
        Layout layout = Layout.of(dialect, pick(data[5], List.of(1, 2, 3, 5)), 0);
        BadRows badRows = pick(data[6], List.of(BadRows.values()));
        byte[] file = Arrays.copyOfRange(data, CHOICES, data.length);

        Object whole = outcome(file, layout, new ScanOptions(badRows, true, 1 << 14), ScanKernel.PORTABLE);
        for (ScanKernel kernel : ScanKernel.available()) {
            Object inChunks = outcome(file, layout, new ScanOptions(badRows, true, pick(data[7], CHUNKS)), kernel);
            assertThat(inChunks).as("%s, %s", kernel, layout).isEqualTo(whole);
        }
        List<Row> expected = reference(file, layout);
        if (expected != null) {
            assertThat(whole).as("%s", layout).isEqualTo(expected);
        } else if (badRows == BadRows.ERROR) {
            assertThat(whole).as("%s", layout).isEqualTo(SluiceException.class);
        }
    }

    /** The rows, or the class of a refusal: which of a file's faults is met first depends on the chunks. */
    private static Object outcome(byte[] file, Layout layout, ScanOptions options, ScanKernel kernel) {
        try {
            return ChunkedScans.read(ChunkedScans.streamOf(file), layout, options, kernel, 1)
                    .rows();
        } catch (SluiceException e) {
            assertThat(e).hasMessageStartingWith("t.csv, line ");
            return SluiceException.class;
        }
    }

    /** Null for a file that is damaged. */
    private static List<Row> reference(byte[] file, Layout layout) {
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(file)).toString();
            List<Row> rows = new ArrayList<>();
            for (Row row : new ReferenceReader(text, layout.dialect()).rows(layout.columns())) {
                if (row.fields().size() > layout.columns()) {
                    return null;
                }
                while (row.fields().size() < layout.columns()) {
                    row.fields().add("");
                }
                rows.add(row);
            }
            return rows;
        } catch (CharacterCodingException | IllegalArgumentException e) {
            return null;
        }
    }

    private static <T> T pick(byte choice, List<T> choices) {
        return choices.get(Math.floorMod(choice, choices.size()));
    }
}
