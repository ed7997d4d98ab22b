package io.sluice.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.column.Bytes;
import io.sluice.column.Scratch;
import io.sluice.column.StringVector;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * The start and end of some fields in a padded buffer, without their quotes and dropped spaces. This is the input of
 * every value parser, and is refilled for each column that is read.
 */
public final class Fields {
    private static final int WORKSPACES = 7;

    int[] starts = {};
    int[] ends = {};

    private DialectSyntax syntax = new DialectSyntax(Dialect.RFC_4180);
    private byte[] bytes = {};
    private byte[] quoted = {};
    private int count;
    private boolean mayBeQuoted;
    private boolean mayHaveEscapes;
    private int quotedCount;

    private final long[][] workspace =
            Collections.nCopies(WORKSPACES, new long[0]).toArray(new long[0][]);
    private int[] spareList = {};
    private @Nullable Fields selection;

    public byte[] bytes() {
        return bytes;
    }

    public int count() {
        return count;
    }

    public int start(int field) {
        return starts[field];
    }

    public int end(int field) {
        return ends[field];
    }

    public boolean isQuoted(int field) {
        return quotedCount > 0 && quoted[field] != 0;
    }

    /** How many of the fields are quoted. */
    public int quotedCount() {
        return quotedCount;
    }

    /** A field's value, with its escapes resolved. For headers and messages, not for scans. */
    public String text(int field) {
        int length = ends[field] - starts[field];
        if (!isQuoted(field)) {
            return new String(bytes, starts[field], length, UTF_8);
        }
        byte[] value = new byte[length + Bytes.PADDING];
        return new String(value, 0, syntax.unescape(bytes, starts[field], ends[field], value, 0), UTF_8);
    }

    /**
     * Fills a vector with views of the fields, none of them NULL. Only fields with escapes are copied. Returns the
     * length of the shortest field before unescaping.
     */
    public int toViews(StringVector target) {
        target.reset(count);
        int buffer = target.borrow(bytes);
        int shortest = Integer.MAX_VALUE;
        for (int field = 0; field < count; field++) {
            int length = ends[field] - starts[field];
            target.point(field, bytes, buffer, starts[field], length);
            shortest = Math.min(shortest, length);
        }
        if (mayHaveEscapes && quotedCount > 0) {
            for (int field = 0; field < count; field++) {
                if (quoted[field] != 0 && syntax.hasEscapes(bytes, starts[field], ends[field])) {
                    int at = target.allocate(ends[field] - starts[field]);
                    target.setFromBlock(field, syntax.unescape(bytes, starts[field], ends[field], target.block(), at));
                }
            }
        }
        return shortest;
    }

    /** Returns one of a few numbered scratch arrays, which a parser may use while it reads these fields. */
    public long[] workspace(int number, int length) {
        workspace[number] = Scratch.atLeast(workspace[number], length);
        return workspace[number];
    }

    /** Returns a scratch array with room for one int for each field. */
    public int[] spareList() {
        spareList = Scratch.atLeast(spareList, count);
        return spareList;
    }

    /** Returns a view of the fields {@code chosen[0..count)}, which is valid until the next call. */
    public Fields select(int[] chosen, int count) {
        Fields selection = this.selection == null ? new Fields() : this.selection;
        this.selection = selection;
        selection.bytes = bytes;
        selection.count = count;
        selection.starts = Scratch.atLeast(selection.starts, count);
        selection.ends = Scratch.atLeast(selection.ends, count);
        for (int i = 0; i < count; i++) {
            selection.starts[i] = starts[chosen[i]];
            selection.ends[i] = ends[chosen[i]];
        }
        return selection;
    }

    /** Makes room for the caller to fill in whole fields, from separator to separator. */
    void begin(Records records, int count) {
        this.count = count;
        syntax = records.syntax;
        bytes = records.bytes;
        mayBeQuoted = records.sawQuotes();
        mayHaveEscapes = records.sawEscapes();
        starts = Scratch.atLeast(starts, count);
        ends = Scratch.atLeast(ends, count);
    }

    /** Removes the quotes and the dropped spaces from the fields that the caller has filled in. */
    Fields unwrap() {
        if (syntax.dialect.spaces() != Dialect.Spaces.KEEP) {
            skipLayout(syntax.dialect.spaces() == Dialect.Spaces.TRIM);
        }
        quotedCount = mayBeQuoted && anyStartsWithQuote() ? skipQuotes() : 0;
        return this;
    }

    private void skipLayout(boolean trailing) {
        for (int field = 0; field < count; field++) {
            starts[field] = DialectSyntax.skipSpaces(bytes, starts[field], ends[field]);
            if (trailing) {
                ends[field] = DialectSyntax.dropSpaces(bytes, starts[field], ends[field]);
            }
        }
    }

    private boolean anyStartsWithQuote() {
        int quote = syntax.quote;
        for (int field = 0; field < count; field++) {
            if (bytes[starts[field]] == quote) {
                return true;
            }
        }
        return false;
    }

    private int skipQuotes() {
        quoted = Scratch.atLeast(quoted, count);
        int quote = syntax.quote;
        int found = 0;
        for (int field = 0; field < count; field++) {
            int start = starts[field];
            int end = ends[field];
            // This is computed without a branch, because writers quote only the scattered values that need it.
            int isQuoted = (((bytes[start] & 0xFF) ^ quote) - 1) >>> 31;
            if (bytes[end - isQuoted] == ' ' && isQuoted != 0) {
                end = DialectSyntax.dropSpaces(bytes, start, end);
            }
            quoted[field] = (byte) isQuoted;
            starts[field] = start + isQuoted;
            ends[field] = end - isQuoted;
            found += isQuoted;
        }
        return found;
    }
}
