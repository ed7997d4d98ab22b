package io.sluice.profile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.column.Values;
import io.sluice.column.Vector;
import io.sluice.scan.BadRows;
import io.sluice.scan.ByteSource;
import io.sluice.scan.Input;
import io.sluice.value.format.ColumnFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Checks that a guess from a sample of a file always gives way to what the whole file shows. */
class LargeFilesTest {
    private static final int FILES = Integer.getInteger("sluice.largeFiles", 80);
    private static final List<String> SPELLINGS = List.of(
            "",
            "NA",
            "7",
            "-7",
            "+7",
            "007",
            "1234",
            "12.5",
            "0.125",
            "1.200",
            "1,200",
            "1,5",
            "1.234,50",
            "1,234.50",
            "1 234",
            "$5",
            "5 €",
            "(5)",
            "(5.00)",
            "5%",
            "1E5",
            "1e-5",
            "NaN",
            "0.30000000000000004",
            "0.1234567890123456789",
            "9007199254740993",
            "9223372036854775808",
            "123456789012345678",
            "+12025550111",
            "true",
            "word",
            "2024-01-05",
            "2024-01-05 10:00:00",
            "2024-01-05T10:00:00Z",
            "2024-01-05 10:00:00.123456789",
            "10:00:00",
            "02/03/2024",
            "13/01/2024",
            "01/13/2024",
            "24/01/05",
            "24/02/17",
            "5 Jan 2024");

    /** Two columns of one spelling each, but for a few values far down. A long text makes the file large. */
    private static String file(Random random) {
        String separator = List.of(",", ";", "\t").get(random.nextInt(3));
        List<String> usual = new ArrayList<>();
        List<String> late = new ArrayList<>();
        for (int column = 0; column < 2; column++) {
            usual.add(spelling(random, separator));
            late.add(random.nextInt(4) == 0 ? usual.get(column) : spelling(random, separator));
        }
        String filler = separator + "x".repeat(8000) + "\n";
        String row = String.join(separator, usual) + filler;
        return String.join(separator, "a", "b", "text\n")
                + row.repeat(20 + random.nextInt(100))
                + String.join(separator, late)
                + filler
                + row.repeat(120);
    }

    private static String spelling(Random random, String separator) {
        String spelling = SPELLINGS.get(random.nextInt(SPELLINGS.size()));
        return spelling.contains(separator) ? '"' + spelling + '"' : spelling;
    }

    @Test
    void aSettledGuessThatEveryRowFitsIsRight() {
        ReadOptions options = ReadOptions.builder().header(true).build();
        int proved = 0;
        int refuted = 0;
        for (int seed = 0; seed < FILES; seed++) {
            String text = file(new Random(seed));
            FileProfile guess = Profiler.profile(Reading.file(text.getBytes(UTF_8)), options);
            FileProfile truth = Reading.revised(guess);
            assertThat(Reading.of(truth).rows()).hasSize((int) text.lines().count() - 1);
            for (int index = 0; index < 2; index++) {
                ColumnProfile column = guess.columns().get(index);
                if (column.settled() && fits(guess, column)) {
                    proved++;
                    assertThat(values(guess, column))
                            .as(
                                    "seed %d, column %d: %s",
                                    seed,
                                    index,
                                    text.replace("x", "").lines().distinct().toList())
                            .isEqualTo(values(truth, truth.columns().get(index)));
                } else {
                    refuted++;
                }
            }
        }
        assertThat(proved).isPositive();
        assertThat(refuted).isPositive();
    }

    @Test
    void titlesAndFootersAreFoundInFilesAndStreams() {
        byte[] bytes = ("Report\n\nitem;shelf;price\n" + "rake;A;1,50\n".repeat(100_000)
                        + "Total;;150000,00\n\nThe end\n")
                .getBytes(UTF_8);
        for (Input input : List.of(Reading.file(bytes), Reading.stream(bytes))) {
            Reading reading = Reading.of(Profiler.profile(input, ReadOptions.DETECT));
            assertThat(reading.rows()).hasSize(100_000).containsOnly("rake|A|1.50");
            assertThat(reading.profile().notes()).extracting(Note::lines).containsExactly(2, 3);
        }
    }

    @Test
    void aLateSurpriseRevisesTheDialect() {
        assertThat(lastRowOnceRevised("n,text\n" + "1,\"plain text\"\n".repeat(100_000) + "2,\"a \\\"b\\\", c\"\n"))
                .isEqualTo("2|a \"b\", c");
        assertThat(lastRowOnceRevised("text\n" + "plain text here\n".repeat(100_000) + "a, b\n"))
                .isEqualTo("a, b");
        assertThat(lastRowOnceRevised("n,text,\n" + "1,plain text,\n".repeat(100_000) + "2,a,b\n"))
                .isEqualTo("2|a|b");
        assertThat(lastRowOnceRevised("n\ttext\n" + "1\tplain text\n".repeat(100_000) + "2\t\"Heroes\" live\n"))
                .isEqualTo("2|\"Heroes\" live");
    }

    @Test
    void aBrokenQuoteStaysAnErrorInTabSeparatedTextThatQuotes() {
        for (String sign : List.of("1\t\"a \"\"b\"\"\"\n", "1\t\"a\nb\"\n", "1\t\"a\tb\"\n", "1\t\"a\"\n1\t\"b\"\n")) {
            String text = "n\ttext\n" + "1\tplain text\n".repeat(10_000) + sign + "2\t\"Heroes\" live\n";
            FileProfile profile = Profiler.profile(Reading.file(text.getBytes(UTF_8)), ReadOptions.DETECT);
            assertThat(profile.reviseDialect()).as(sign).isEmpty();
        }
    }

    @Test
    void detectionReadsLittleOfAHugeFile() {
        byte[] row = "12345,a line of text,2024-01-05\n".getBytes(UTF_8);
        long[] read = {0};
        ByteSource source = new ByteSource() {
            @Override
            public long length() {
                return (long) row.length << 30;
            }

            @Override
            public int read(long position, byte[] into, int offset, int length) {
                int count = (int) Math.max(0, Math.min(length, length() - position));
                for (int i = 0; i < count; i++) {
                    into[offset + i] = row[(int) ((position + i) % row.length)];
                }
                read[0] += count;
                return count;
            }

            @Override
            public void close() {}
        };
        Input input = new Input() {
            @Override
            public String name() {
                return "t.csv";
            }

            @Override
            public ByteSource open() {
                return source;
            }
        };
        FileProfile profile = Profiler.profile(input, ReadOptions.DETECT);
        assertThat(Reading.columns(profile)).isEqualTo("column1 BIGINT|column2 VARCHAR|column3 DATE");
        assertThat(profile.estimateRows(0)).isEqualTo(1L << 30);
        assertThat(read[0]).isLessThan(1 << 20);
    }

    private static String lastRowOnceRevised(String text) {
        FileProfile guess = Profiler.profile(Reading.file(text.getBytes(UTF_8)), ReadOptions.DETECT);
        List<String> rows =
                Reading.of(Reading.revised(guess.reviseDialect().orElseThrow())).rows();
        return rows.get(rows.size() - 1);
    }

    private static boolean fits(FileProfile profile, ColumnProfile column) {
        return !values(profile, column).contains("misfit");
    }

    /** The type and the values. */
    private static List<String> values(FileProfile profile, ColumnProfile column) {
        List<String> values = new ArrayList<>(List.of(column.type().toString()));
        Vector vector = Vector.create(column.type());
        try (Sampler sampler = new Sampler(profile.input(), profile.layout(), BadRows.ERROR)) {
            sampler.rest(chunk -> {
                boolean fits = column.format().read(chunk.fields(column.field()), vector) == ColumnFormat.ALL_FIT;
                for (int row = 0; row < chunk.rowCount(); row++) {
                    values.add(fits ? Values.format(vector, row) : "misfit");
                }
            });
        }
        return values.stream().distinct().toList();
    }
}
