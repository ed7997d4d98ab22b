package io.sluice.exec.window;

import java.util.Locale;

/** The rows of its partition that a window function sees from one row. */
public record Frame(Bound start, Bound end) {
    /** SQL's default: from the partition's start to the row's last peer. */
    public static final Frame DEFAULT = new Frame(Bound.UNBOUNDED, Bound.peers(0));

    /** One end of a frame. */
    public record Bound(Kind kind, long offset, int keyColumn, int column) {
        public static final Bound UNBOUNDED = new Bound(Kind.UNBOUNDED, 0, -1, -1);

        /** What a bound counts in. */
        public enum Kind {
            UNBOUNDED,
            ROWS,
            PEERS,
            VALUE
        }

        /** ROWS: that many rows ahead, or behind if negative; 0 is CURRENT ROW. */
        public static Bound rows(long offset) {
            return new Bound(Kind.ROWS, offset, -1, -1);
        }

        /** GROUPS: that many sets of peers ahead or behind; 0 is also RANGE's CURRENT ROW. */
        public static Bound peers(long offset) {
            return new Bound(Kind.PEERS, offset, -1, -1);
        }

        /** RANGE with an offset: two columns of one type, with the only order key, and that plus or minus the offset. */
        public static Bound value(int keyColumn, int column) {
            return new Bound(Kind.VALUE, 0, keyColumn, column);
        }

        @Override
        public String toString() {
            return switch (kind) {
                case UNBOUNDED -> "unbounded";
                case VALUE -> "$" + column;
                default -> offset + " " + kind.name().toLowerCase(Locale.ROOT);
            };
        }
    }

    @Override
    public String toString() {
        return "from " + start + " to " + end;
    }
}
