package io.sluice.scan;

import java.util.List;

/**
 * Clears the separators and line ends that lie inside quotes from a stripe's masks.
 *
 * <p>A byte is inside quotes if an odd number of quotes precede it. The prefix XOR of a block's quote mask computes
 * that parity for 64 bytes at once. It is right only if every quote opens a field, closes one or is doubled, which the
 * masks also show. A block that breaks this rule, as {@code 12" pipe} does, is walked instead: its special bytes are
 * examined one by one. The next block uses parity again.
 */
final class QuoteResolver {
    private final List<Fault> faults;
    private final long[] parities = new long[StripeMasks.STRIPE_BLOCKS];
    private DialectSyntax syntax = new DialectSyntax(Dialect.RFC_4180);
    private byte[] bytes = {};
    private int from;
    private int to;

    /** Whether the dialect has marks that the masks do not show, so that every block is walked. */
    private boolean alwaysWalk;
    /** Whether any quote may be escaped, so that blocks with quotes are walked. */
    private boolean escapable;

    // The state that the previous block left.
    /** All bits are set if the block ended inside quotes, and none otherwise. */
    private long inside;
    /** 1 if its last byte ended a field. */
    private long afterBoundary;
    /** 1 if its last byte closed a quote. */
    private long afterClose;
    /** Special bytes before this place belong to a comment or a long separator. */
    private int skipUntil;
    /** Where the current field starts. It is updated only while a block is walked. */
    private int fieldStart;

    private boolean sawQuotes;
    private boolean sawEscapes;

    QuoteResolver(List<Fault> faults) {
        this.faults = faults;
    }

    /** Starts on a buffer, at the start of a line. */
    void begin(DialectSyntax syntax, byte[] bytes, int from, int to) {
        this.syntax = syntax;
        this.bytes = bytes;
        this.from = from;
        this.to = to;
        alwaysWalk = syntax.separator.length > 1 || syntax.comment != Dialect.NONE;
        escapable = syntax.escape != Dialect.NONE;
        inside = 0;
        afterBoundary = 1;
        afterClose = 0;
        skipUntil = from;
        fieldStart = from;
        sawQuotes = false;
        sawEscapes = escapable;
    }

    boolean isInsideQuotes() {
        return inside != 0;
    }

    /** False only if no field so far is quoted. */
    boolean sawQuotes() {
        return sawQuotes;
    }

    /** False only if no field so far has a doubled or escaped quote. */
    boolean sawEscapes() {
        return sawEscapes;
    }

    /**
     * Resolves the stripe that starts at {@code start}.
     *
     * @param lastEnd where the last field before the stripe ended
     */
    void resolve(StripeMasks masks, int start, int blocks, int lastEnd) {
        int block = 0;
        if (!alwaysWalk) {
            if ((inside | afterClose) == 0 && StripeMasks.firstWithAny(masks.quotes, 0, blocks) == blocks) {
                afterBoundary = masks.boundaries[blocks - 1] >>> 63;
                return;
            }
            prefixXor(masks.quotes, parities, blocks);
        }
        while (block < blocks) {
            if (!alwaysWalk) {
                int firstQuoted = StripeMasks.firstWithAny(masks.quotes, block, blocks);
                block = resolveByParity(masks, block, escapable ? firstQuoted : blocks);
                sawQuotes |= block > firstQuoted;
                if (block == blocks) {
                    return;
                }
                fieldStart = endBefore(masks, start, block, lastEnd) + 1;
            }
            masks.boundaries[block] = walk(masks, block, start + block * StripeMasks.BLOCK);
            block++;
        }
    }

    /**
     * Resolves blocks by parity, and returns the first that must be walked. No branch depends on whether a block has
     * quotes.
     */
    private int resolveByParity(StripeMasks masks, int firstBlock, int blocks) {
        long inside = this.inside;
        long afterBoundary = this.afterBoundary;
        long afterClose = this.afterClose;
        long doubled = 0;
        int block = firstBlock;
        for (; block < blocks; block++) {
            long quotes = masks.quotes[block];
            long quoted = parities[block] ^ inside;
            long boundaries = masks.boundaries[block] & ~quoted;
            long closing = quotes & ~quoted;
            long followsClose = closing << 1 | afterClose;
            long strayOpening = quotes & quoted & ~(boundaries << 1 | afterBoundary | followsClose);
            long textAfterClose = followsClose & ~(boundaries | quotes);
            if ((strayOpening | textAfterClose) != 0) {
                break;
            }
            doubled |= followsClose & quotes;
            masks.boundaries[block] = boundaries;
            inside = quoted >> 63;
            afterClose = closing >>> 63;
            afterBoundary = boundaries >>> 63;
        }
        sawEscapes |= doubled != 0;
        this.inside = inside;
        this.afterBoundary = afterBoundary;
        this.afterClose = afterClose;
        return block;
    }

    /** Bit i of each result is the XOR of bits 0 to i. It is a separate loop so that the JIT compiler vectorizes it. */
    private static void prefixXor(long[] masks, long[] parities, int blocks) {
        for (int block = 0; block < blocks; block++) {
            long sums = masks[block] ^ masks[block] << 1;
            sums ^= sums << 2;
            sums ^= sums << 4;
            sums ^= sums << 8;
            sums ^= sums << 16;
            parities[block] = sums ^ sums << 32;
        }
    }

    private static int endBefore(StripeMasks masks, int start, int block, int lastEnd) {
        for (int earlier = block - 1; earlier >= 0; earlier--) {
            if (masks.boundaries[earlier] != 0) {
                return start + earlier * StripeMasks.BLOCK + 63 - Long.numberOfLeadingZeros(masks.boundaries[earlier]);
            }
        }
        return lastEnd;
    }

    /** Applies the exact quoting rules to one special byte at a time, and returns the block's true field boundaries. */
    private long walk(StripeMasks masks, int block, int start) {
        int closedAt = afterClose != 0 ? start - 1 : Integer.MIN_VALUE;
        if (afterClose != 0) {
            checkClosingQuote(closedAt);
        }
        long boundaries = 0;
        for (long special = masks.boundaries[block] | masks.quotes[block]; special != 0; special &= special - 1) {
            long bit = Long.lowestOneBit(special);
            int at = start + Long.numberOfTrailingZeros(special);
            if (at < skipUntil) {
                continue;
            }
            if (inside != 0) {
                if ((masks.quotes[block] & bit) != 0 && !syntax.isEscaped(bytes, from, at)) {
                    inside = 0;
                    closedAt = at;
                    // A closing quote in the block's last byte is checked with the next block.
                    if (bit > 0) {
                        checkClosingQuote(at);
                    }
                }
            } else if ((masks.lineEnds[block] & bit) != 0) {
                boundaries |= bit;
                fieldStart = at + 1;
            } else if (isComment()) {
                skipUntil = DialectSyntax.endOfLine(bytes, at, to);
            } else if ((masks.quotes[block] & bit) != 0) {
                boolean doubled = closedAt == at - 1;
                if (doubled || syntax.opensField(bytes, fieldStart, at)) {
                    inside = -1;
                    sawQuotes = true;
                    sawEscapes |= doubled;
                }
            } else if (syntax.isSeparatorAt(bytes, at, to)) {
                boundaries |= bit;
                fieldStart = at + syntax.separator.length;
                skipUntil = fieldStart;
            }
        }
        afterBoundary = boundaries >>> 63;
        afterClose = closedAt == start + StripeMasks.BLOCK - 1 ? 1 : 0;
        return boundaries;
    }

    private boolean isComment() {
        return bytes[fieldStart] == syntax.comment && (fieldStart == from || Lines.isLineEnd(bytes[fieldStart - 1]));
    }

    private void checkClosingQuote(int at) {
        if (bytes[at + 1] != syntax.quote && !syntax.isFieldEndAt(bytes, at + 1, to)) {
            faults.add(new Fault(Fault.Kind.TEXT_AFTER_QUOTE, at));
        }
    }
}
