package io.sluice.scan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.error.SluiceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares both kernels with the reference reader, with chunk boundaries at every kind of place. */
class RandomFileTest {
    private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r");
    private static final List<String> PIECES = List.of(
            "a",
            "bc",
            "12",
            " ",
            "\"",
            "\"",
            "'",
            "\\",
            "#",
            "é",
            "東京",
            "😀",
            "¬",
            "Ê",
            "¢",
            "|",
            "§",
            "x".repeat(30),
            "y".repeat(70));

    @TempDir
    Path folder;

    static List<ScanKernel> kernels() {
        return ScanKernel.available();
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void agreesWithTheReferenceReader(ScanKernel kernel) throws IOException {
        for (int seed = 0; seed < Integer.getInteger("sluice.files", 1200); seed++) {
            Random random = new Random(seed);
            Dialect dialect = randomDialect(random);
            int columns = 1 + random.nextInt(5);
            String text = randomText(random, dialect, columns);
            byte[] bytes = ("\uFEFF" + text).getBytes(UTF_8);
            Input input = random.nextBoolean()
                    ? ChunkedScans.streamOf(bytes)
                    : Input.of(Files.write(folder.resolve("t.csv"), bytes));
            int chunkBytes = List.of(1, 7, 63, 64, 65, 200, 1000, 0)
                    .get(bytes.length > 2000 ? 2 + random.nextInt(6) : random.nextInt(8));

            ChunkedScans.Result result = ChunkedScans.read(
                    input,
                    Layout.of(dialect, columns, 3),
                    new ScanOptions(BadRows.ERROR, true, chunkBytes),
                    kernel,
                    1 + random.nextInt(3));

            assertThat(result.rows())
                    .as("seed %d, %s, chunks of %d", seed, dialect, chunkBytes)
                    .isEqualTo(new ReferenceReader(text, dialect).rows(columns));
        }
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void damageHasTheSameOutcomeAtAnyChunkSize(ScanKernel kernel) {
        for (int seed = 0; seed < Integer.getInteger("sluice.files", 600); seed++) {
            Random random = new Random(seed);
            Dialect dialect = randomDialect(random);
            int columns = 1 + random.nextInt(4);
            StringBuilder text = new StringBuilder(randomText(random, dialect, columns));
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                text.insert(
                        random.nextInt(text.length() + 1),
                        pick(random, List.of("\"", dialect.separator(), "\n", "\n\"")));
            }
            Input input = ChunkedScans.streamOf(text.toString().getBytes(UTF_8));
            Layout layout = Layout.of(dialect, columns, 0);
            BadRows badRows = pick(random, List.of(BadRows.values()));

            Object whole = outcome(input, layout, new ScanOptions(badRows, true, 0), kernel, 1);
            Object inChunks =
                    outcome(input, layout, new ScanOptions(badRows, true, 20 + random.nextInt(300)), kernel, 3);

            assertThat(inChunks).as("seed %d, %s, %s", seed, dialect, badRows).isEqualTo(whole);
        }
    }

    private static Object outcome(Input input, Layout layout, ScanOptions options, ScanKernel kernel, int threads) {
        try {
            return ChunkedScans.read(input, layout, options, kernel, threads);
        } catch (SluiceException e) {
            return e.getMessage();
        }
    }

    private static Dialect randomDialect(Random random) {
        if (random.nextBoolean()) {
            return Dialect.RFC_4180;
        }
        return new Dialect(
                pick(random, List.of(",", ";", "\t", "||", "§", ",")),
                pick(random, List.of((int) '"', (int) '"', (int) '\'', Dialect.NONE)),
                pick(random, List.of(Dialect.NONE, (int) '\\')),
                pick(random, List.of(Dialect.NONE, Dialect.NONE, (int) '#')),
                pick(random, List.of(Dialect.Spaces.values())));
    }

    private static String randomText(Random random, Dialect dialect, int columns) {
        StringBuilder text = new StringBuilder();
        boolean strayQuotes = random.nextBoolean();
        for (int rows = random.nextInt(random.nextInt(8) == 0 ? 400 : 20); rows > 0; rows--) {
            if (random.nextInt(12) == 0) {
                text.append(dialect.comment() == Dialect.NONE ? "" : "# a,\"b").append(pick(random, LINE_ENDS));
            }
            for (int column = 0; column < columns; column++) {
                text.append(column > 0 ? dialect.separator() : "");
                text.append(
                        dialect.quote() != Dialect.NONE && random.nextInt(3) == 0
                                ? quotedField(random, dialect)
                                : bareField(random, dialect, strayQuotes));
            }
            text.append(rows > 1 || random.nextBoolean() ? pick(random, LINE_ENDS) : "");
        }
        return text.toString();
    }

    private static String bareField(Random random, Dialect dialect, boolean strayQuotes) {
        StringBuilder field = new StringBuilder();
        for (int pieces = random.nextInt(4); pieces > 0; pieces--) {
            String piece = pick(random, PIECES);
            boolean isQuote = piece.charAt(0) == dialect.quote();
            boolean wouldOpen = field.toString().isBlank() && (isQuote || piece.charAt(0) == dialect.comment());
            if (!dialect.separator().contains(piece) && !wouldOpen && (strayQuotes || !isQuote)) {
                field.append(piece);
            }
        }
        return field.toString();
    }

    private static String quotedField(Random random, Dialect dialect) {
        String quote = Character.toString(dialect.quote());
        StringBuilder field = new StringBuilder(
                        dialect.spaces() != Dialect.Spaces.KEEP && random.nextBoolean() ? "  " : "")
                .append(quote);
        for (int pieces = random.nextInt(6); pieces > 0; pieces--) {
            String piece = random.nextInt(3) > 0
                    ? pick(random, PIECES)
                    : random.nextBoolean() ? dialect.separator() : pick(random, LINE_ENDS);
            if (piece.equals(quote)) {
                field.append(dialect.escape() != Dialect.NONE && random.nextBoolean() ? "\\" : quote);
            } else if (piece.charAt(0) == dialect.escape()) {
                field.append(piece);
            }
            field.append(piece);
        }
        return field.append(quote).append(random.nextInt(20) == 0 ? " " : "").toString();
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
