package io.sluice.profile;

import io.sluice.scan.Chunk;
import io.sluice.value.format.Spellings;
import io.sluice.value.inference.ColumnEvidence;
import io.sluice.value.inference.FieldClassifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToLongFunction;

/**
 * The evidence for the types of all columns of a file. It covers every column that is not known to be text, because one
 * column can settle how another is read. Each thread fills its own, and the order of chunks and merges does not matter.
 */
public final class FileEvidence {
    /** After this many rows of a chunk, a column that is clearly text is not examined further. */
    private static final int FIRST_ROWS = 64;

    private final List<ColumnEvidence> fields = new ArrayList<>();
    private final BitSet ignored;
    private final FieldClassifier classifier;
    private long rows;

    FileEvidence(int fieldCount, BitSet ignored, Spellings spellings) {
        this.ignored = ignored;
        classifier = new FieldClassifier(spellings);
        for (int field = 0; field < fieldCount; field++) {
            fields.add(new ColumnEvidence(spellings));
        }
    }

    public void add(Chunk chunk) {
        IntToLongFunction offsets = chunk::offset;
        for (int field = ignored.nextClearBit(0); field < fields.size(); field = ignored.nextClearBit(field + 1)) {
            classifier.examine(chunk.fields(field), 0, offsets, fields.get(field));
        }
        rows += chunk.rowCount();
    }

    /** Adds the evidence of other rows. */
    public void merge(FileEvidence other) {
        for (int field = 0; field < fields.size(); field++) {
            fields.get(field).merge(other.fields.get(field));
        }
        rows += other.rows;
    }

    /** Adds chunks that come in the file's order, and so can stop looking at columns of plain text. */
    void addInOrder(Chunk chunk) {
        IntToLongFunction offsets = chunk::offset;
        int first = Math.min(FIRST_ROWS, chunk.rowCount());
        for (int field = ignored.nextClearBit(0); field < fields.size(); field = ignored.nextClearBit(field + 1)) {
            ColumnEvidence evidence = fields.get(field);
            if (!evidence.isPlainText()) {
                classifier.examine(chunk.fields(field, null, first), 0, offsets, evidence);
            }
            if (!evidence.isPlainText()) {
                classifier.examine(chunk.fields(field), first, offsets, evidence);
            }
        }
        rows += chunk.rowCount();
    }

    ColumnEvidence of(int field) {
        return fields.get(field);
    }

    long rows() {
        return rows;
    }
}
