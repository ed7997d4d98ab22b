package io.sluice.profile;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.error.SluiceException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Saves random tables in random styles, and checks that each reads back as the same table. */
class ResavedFilesTest {
    private static final int FILES = Integer.getInteger("sluice.resavings", 1500);
    private static final List<String> TEXTS = List.of(
            "plain",
            "two words",
            "Lee, Ann",
            "a;b",
            "a|b",
            "a\tb",
            "12\" pipe",
            "\"so\" said",
            "two\nlines",
            "Zürich",
            "東京",
            "#7",
            "it's",
            "NA");

    private static final String DAMAGE = ",;\t|\"\\\n\r #-.:/(e0$€";

    private enum Kind {
        TEXT("VARCHAR"),
        COUNT("BIGINT"),
        AMOUNT("DECIMAL(18, 2)"),
        DAY("DATE"),
        FLAG("BOOLEAN");

        final String type;

        Kind(String type) {
            this.type = type;
        }
    }

    @Test
    void everySavingReadsAlike() {
        for (int seed = 0; seed < FILES; seed++) {
            Saving saving = new Saving(new Random(seed));
            String text = saving.write();
            Charset charset = Charset.forName(saving.pick("UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE"));
            byte[] bytes = (charset.name().equals("UTF-8") && seed % 2 == 0 ? text : '\uFEFF' + text).getBytes(charset);
            Reading reading;
            try {
                reading = Reading.of(Profiler.profile(
                        seed % 3 == 0 ? Reading.stream(bytes) : Reading.file(bytes), ReadOptions.DETECT));
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed + "\n" + text, e);
            }
            assertThat(Reading.columns(reading.profile()))
                    .as("seed %d%n%s", seed, text)
                    .isEqualTo(saving.columns());
            assertThat(reading.rows()).as("seed %d%n%s", seed, text).isEqualTo(saving.rows);
        }
    }

    @Test
    void aDamagedFileIsRefusedByLineOrReadToItsEnd() {
        int read = 0;
        for (int seed = 0; seed < FILES; seed++) {
            Random random = new Random(seed);
            StringBuilder text = new StringBuilder(new Saving(random).write());
            text.setLength(Math.min(text.length(), random.nextInt(400)));
            for (int edit = random.nextInt(6); edit > 0; edit--) {
                int at = random.nextInt(text.length() + 1);
                text.replace(
                        at, at + random.nextInt(3), String.valueOf(DAMAGE.charAt(random.nextInt(DAMAGE.length()))));
            }
            try {
                Reading reading = Reading.of(text + "\nfinis\n");
                read++;
                assertThat(reading.profile().notes().stream().anyMatch(note -> note.lines() > 0)
                                || Reading.columns(reading.profile()).contains("finis")
                                || reading.rows().get(reading.rows().size() - 1).startsWith("finis"))
                        .as("seed %d%n%s", seed, text)
                        .isTrue();
            } catch (SluiceException refusal) {
                assertThat(refusal).as("seed %d%n%s", seed, text).hasMessageStartingWith("t.csv, line ");
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed + "\n" + text, e);
            }
        }
        assertThat(read).isGreaterThan(FILES / 4);
    }

    private static final class Saving {
        final List<String> rows = new ArrayList<>();

        private final Random random;
        private final List<Kind> kinds = new ArrayList<>(List.of(Kind.TEXT, Kind.COUNT));
        private final StringBuilder file = new StringBuilder();
        private final String separator;
        private final String space;
        private final String trailer;
        private final String escapedQuote;
        private final String missing;
        private final List<String> lineEnds;
        private final boolean quoteAll;
        private final boolean spreadsheet;
        private final DecimalFormat amounts;
        private final DateTimeFormatter days;

        Saving(Random random) {
            this.random = random;
            for (int more = random.nextInt(5); more > 0; more--) {
                kinds.add(pick(Kind.values()));
            }
            Collections.shuffle(kinds, random);
            separator = pick(",", ";", "\t", "|");
            space = pick("", "", "", " ");
            trailer = pick("", "", "", separator);
            escapedQuote = pick("\"\"", "\"\"", "\\\"");
            missing = pick("", "", "NA", "N/A", "null", "\\N");
            lineEnds = pick(List.of(List.of("\n"), List.of("\r\n"), List.of("\r"), List.of("\n", "\r\n")));
            quoteAll = random.nextInt(4) == 0;
            spreadsheet = random.nextBoolean();
            DecimalFormatSymbols symbols = new DecimalFormatSymbols(Locale.ROOT);
            String marks = pick(".,", ",.", ", ", ".'", ",\u202F");
            symbols.setDecimalSeparator(marks.charAt(0));
            symbols.setGroupingSeparator(marks.charAt(1));
            amounts = new DecimalFormat(
                    pick("0.00", "#,##0.00", "$#,##0.00", "#,##0.00 €", "#,##0.00;(#,##0.00)", "0.00;0.00-"), symbols);
            days = DateTimeFormatter.ofPattern(
                    pick("uuuu-MM-dd", "dd.MM.uuuu", "M/d/uuuu", "dd/MM/uuuu", "M/d/uu", "d-MMM-uu", "MMMM d, uuuu"),
                    Locale.ENGLISH);
        }

        <T> T pick(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }

        @SafeVarargs
        final <T> T pick(T... choices) {
            return choices[random.nextInt(choices.length)];
        }

        String columns() {
            List<String> columns = new ArrayList<>();
            for (int column = 0; column < kinds.size(); column++) {
                columns.add(name(column) + " " + kinds.get(column).type);
            }
            return String.join("|", columns);
        }

        String write() {
            writePreamble();
            List<String> names = new ArrayList<>();
            List<String> total = new ArrayList<>();
            for (int column = 0; column < kinds.size(); column++) {
                names.add(name(column));
                total.add(column == kinds.indexOf(Kind.TEXT) ? "Total" : kinds.get(column) == Kind.COUNT ? "99" : "");
            }
            line(names);
            for (int row = random.nextInt(4, 60); row > 0; row--) {
                writeRow();
            }
            if (random.nextInt(4) == 0) {
                line(total);
            }
            if (random.nextInt(4) == 0) {
                aside();
                aside(pick("End of report", "Source: the registry, 2024"));
            }
            return random.nextBoolean() ? file.toString() : file.toString().replaceAll("\r?\n?\\z", "");
        }

        private void writePreamble() {
            switch (random.nextInt(8)) {
                case 0 -> aside("Quarterly report");
                case 1 -> {
                    aside("Stock, by shelf; draft");
                    aside();
                }
                case 2 -> {
                    aside("Exported:", "2024-03-01");
                    aside("By:", "Ann");
                    aside();
                }
                case 3 -> file.append("# made by a logger, version 2\n# gauge: 5\" wide\n");
                case 4 -> file.append("sep=").append(separator).append("\r\n");
                default -> {}
            }
        }

        private String name(int column) {
            return kinds.get(column).name().toLowerCase(Locale.ROOT) + " " + (char) ('a' + column);
        }

        /** The first row has no gap, and settles the order of day and month. */
        private void writeRow() {
            List<String> cells = new ArrayList<>();
            List<String> values = new ArrayList<>();
            for (Kind kind : kinds) {
                Object value = switch (kind) {
                    case TEXT -> rows.isEmpty() ? "first" : pick(TEXTS);
                    case COUNT -> random.nextInt(-5, 5000);
                    case AMOUNT -> BigDecimal.valueOf(random.nextInt(-300_000, 300_000), 2);
                    case DAY ->
                        rows.isEmpty() ? LocalDate.of(1999, 12, 25) : LocalDate.ofEpochDay(random.nextInt(30_000));
                    case FLAG -> random.nextBoolean();
                };
                boolean gap = kind != Kind.TEXT && !rows.isEmpty() && random.nextInt(8) == 0;
                values.add(gap ? "∅" : value.toString());
                if (gap) {
                    cells.add(missing);
                } else if (value instanceof LocalDate day) {
                    cells.add(days.format(day));
                } else {
                    cells.add(kind == Kind.AMOUNT ? amounts.format(value) : value.toString());
                }
            }
            line(cells);
            rows.add(String.join("|", values));
        }

        /** A line that is no row. A spreadsheet pads it to the table's width. */
        private void aside(String... cells) {
            List<String> padded = new ArrayList<>(List.of(cells));
            if (spreadsheet) {
                padded.addAll(Collections.nCopies(kinds.size() - cells.length, ""));
            }
            file.append(join(padded)).append(spreadsheet ? trailer : "").append(pick(lineEnds));
        }

        private void line(List<String> cells) {
            file.append(join(cells)).append(trailer).append(pick(lineEnds));
        }

        private String join(List<String> cells) {
            return cells.stream().map(this::quote).collect(Collectors.joining(separator + space));
        }

        private String quote(String cell) {
            boolean needed = cell.contains(separator) || cell.contains("\"") || cell.contains("\n");
            return needed || (quoteAll && !cell.isEmpty()) ? '"' + cell.replace("\"", escapedQuote) + '"' : cell;
        }
    }
}
