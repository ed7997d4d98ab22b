package io.sluice.catalog.read;

import io.sluice.scan.BadRows;
import io.sluice.scan.RowProblem;

/**
 * A row that was not read as it stands.
 *
 * @param offset where it is in its file
 * @param excerpt the start of its line, safe to print
 */
public record Damage(Treatment treatment, long offset, String cause, String excerpt) {
    /** What was done with the row. */
    public enum Treatment {
        PADDED("short", "padded with NULL"),
        EMPTY("empty", "skipped"),
        SKIPPED("bad", "skipped"),
        TRUNCATED("long", "cut to the table's width");

        private final String adjective;
        private final String done;

        Treatment(String adjective, String done) {
            this.adjective = adjective;
            this.done = done;
        }

        /** What such a row is: short, empty, bad or long. */
        public String adjective() {
            return adjective;
        }

        /** Such as "2 short rows were padded with NULL". */
        String of(long rows) {
            return rows + " " + adjective + (rows == 1 ? " row was " : " rows were ") + done;
        }
    }

    static Damage of(RowProblem problem, BadRows badRows, int columns) {
        Treatment treatment = switch (problem.kind()) {
            case SHORT_ROW -> Treatment.PADDED;
            case EMPTY_ROW -> Treatment.EMPTY;
            default -> badRows == BadRows.TRUNCATE ? Treatment.TRUNCATED : Treatment.SKIPPED;
        };
        return new Damage(treatment, problem.offset(), problem.cause(columns), problem.excerpt());
    }
}
