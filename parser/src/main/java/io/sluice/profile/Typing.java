package io.sluice.profile;

import io.sluice.scan.Chunk;
import io.sluice.scan.Fields;
import io.sluice.value.format.Spellings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Makes the first inference of a table's column types, from all rows of a small file or samples of a large one. */
final class Typing {
    ColumnHeadings columns;
    List<ColumnProfile> profiles = List.of();
    /** The number of rows, or {@link FileProfile#UNCOUNTED}. */
    long rows = FileProfile.UNCOUNTED;
    /** The mean length of the rows that were seen. */
    double rowBytes;

    private final TableTop table;
    private final ReadOptions options;
    private long sampledBytes;
    private long sampledRows;

    Typing(TableTop table, ReadOptions options, Spellings spellings) {
        this.table = table;
        this.options = options;
        columns = new ColumnHeadings(
                new Header(table.cells, options),
                0,
                table.padded,
                table.layout.dialect().separator(),
                spellings);
        rowBytes = Math.max(1, table.layout.typicalRecordBytes());
    }

    void fromAllRows(Sampler sampler) {
        // Examine every column, because types declared by position shift if unused columns are dropped below.
        FileEvidence evidence = new FileEvidence(table.cells.size(), new BitSet(), columns.spellings());
        int[] unused = {countNameless()};
        sampler.rest(chunk -> {
            evidence.addInOrder(chunk);
            unused[0] = countEmpty(chunk, unused[0]);
        });
        if (unused[0] > 0) {
            Header header = new Header(table.cells.subList(unused[0], table.cells.size()), options);
            columns = new ColumnHeadings(header, unused[0], table.padded, columns.separator(), columns.spellings());
        }
        profiles = columns.infer(evidence::of, true);
        rows = evidence.rows();
    }

    /**
     * Infers types from the head and from samples. A sample may start inside quotes and be misread, so a type is
     * settled only if the head alone gives the same.
     */
    void fromSamples(Sampler sampler) {
        FileEvidence head = columns.newEvidence(new BitSet());
        sampler.head(chunk -> head.addInOrder(measure(chunk)));
        List<ColumnProfile> known = columns.infer(head::of, false);
        FileEvidence all = columns.newEvidence(FileProfile.provedText(known));
        all.merge(head);
        sampler.spread(chunk -> all.add(measure(chunk)));
        List<ColumnProfile> guessed = columns.infer(all::of, false);
        List<ColumnProfile> chosen = new ArrayList<>();
        for (int column = 0; column < known.size(); column++) {
            ColumnProfile guess = guessed.get(column);
            ColumnProfile fromHead = known.get(column);
            boolean agree = guess.format().equals(fromHead.format()) && guess.isAmbiguous() == fromHead.isAmbiguous();
            chosen.add(agree ? fromHead : guess.unsettled());
        }
        profiles = List.copyOf(chosen);
        rowBytes = sampledRows == 0 ? rowBytes : (double) sampledBytes / sampledRows;
    }

    private Chunk measure(Chunk chunk) {
        if (chunk.rowCount() > 1) {
            sampledBytes += chunk.offset(chunk.rowCount() - 1) - chunk.offset(0);
            sampledRows += chunk.rowCount() - 1;
        }
        return chunk;
    }

    /** Counts the nameless columns at the left. If they are also empty, they are unused spreadsheet columns. */
    private int countNameless() {
        int count = 0;
        while (count < table.cells.size() && table.cells.get(count).isEmpty()) {
            count++;
        }
        return count == table.cells.size() ? 0 : count;
    }

    private static int countEmpty(Chunk chunk, int most) {
        for (int column = 0; column < most; column++) {
            Fields fields = chunk.fields(column);
            for (int field = 0; field < fields.count(); field++) {
                if (fields.end(field) > fields.start(field)) {
                    return column;
                }
            }
        }
        return most;
    }
}
