package io.sluice.catalog.read;

import io.sluice.column.DataType;
import io.sluice.column.Vector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.profile.ColumnProfile;
import io.sluice.scan.BadRows;
import io.sluice.scan.Chunk;
import io.sluice.scan.Fields;
import io.sluice.scan.Input;
import io.sluice.scan.RowProblem;
import io.sluice.value.format.ColumnFormat;
import io.sluice.value.format.TextCause;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the damaged rows of chunks, for one thread: those that the scanner met, and misfits of declared types. */
final class RowScreen {
    private final Map<DataType, Vector> scratch = new HashMap<>();
    private final List<Damage> damages = new ArrayList<>();
    private final BitSet misfits = new BitSet();

    /** Returns the damaged rows in file order. The list lasts until the next call. */
    List<Damage> screen(Split split, Chunk chunk) {
        CsvFile file = split.file();
        damages.clear();
        misfits.clear();
        BadRows badRows = file.options().badRows();
        for (RowProblem problem : chunk.problems()) {
            damages.add(Damage.of(problem, badRows, file.profile().layout().columns()));
        }
        int scanned = damages.size();
        for (ColumnProfile column : split.declared) {
            findMisfits(split, chunk, column);
        }
        if (!misfits.isEmpty()) {
            if (badRows != BadRows.SKIP) {
                throw failure(
                        file,
                        damages.stream()
                                .skip(scanned)
                                .min(Comparator.comparingLong(Damage::offset))
                                .orElseThrow(),
                        "Mend the value, list it in %snulls if it stands for NULL, give its spelling in %sdateFormat or"
                                + " %sdecimalSeparator, or set %sbadRows=skip to leave such rows out.");
            }
            damages.sort(Comparator.comparingLong(Damage::offset));
        }
        return damages;
    }

    /** The rows of the last chunk that do not count, or null if all do. */
    @Nullable
    BitSet copyOfMisfits() {
        return misfits.isEmpty() ? null : (BitSet) misfits.clone();
    }

    /** The error for a damaged row. In the mend, {@code %s} stands for what goes before a setting's name. */
    static SluiceException failure(CsvFile file, Damage damage, String mend) {
        Input input = file.profile().input();
        return new SluiceException(
                ErrorCode.MALFORMED_FILE,
                input.name() + ", line " + file.linesAt(damage.offset())[0] + ": " + damage.cause() + ": "
                        + damage.excerpt() + "\n" + mend.replace("%s", input.settingPrefix()));
    }

    private void findMisfits(Split split, Chunk chunk, ColumnProfile column) {
        Fields fields = chunk.fields(column.field());
        Vector values = scratch.computeIfAbsent(column.type(), Vector::create);
        ColumnFormat format = column.format();
        for (int row = format.read(fields, values);
                row != ColumnFormat.ALL_FIT;
                row = format.readFrom(fields, row + 1, values)) {
            if (!column.proved()) {
                throw split.misfit();
            }
            if (!misfits.get(row)) {
                misfits.set(row);
                TextCause.Reason ambiguity = format.ambiguity(fields, row);
                String cause = "the value \"" + excerpt(fields, row) + "\" of column " + column.name() + " "
                        + (ambiguity == null ? "does not fit its declared type " + column.type() : ambiguity.phrase());
                damages.add(new Damage(Damage.Treatment.SKIPPED, chunk.offset(row), cause, chunk.excerpt(row)));
            }
        }
    }

    private static String excerpt(Fields fields, int row) {
        return RowProblem.excerpt(fields.bytes(), fields.start(row), fields.end(row));
    }
}
