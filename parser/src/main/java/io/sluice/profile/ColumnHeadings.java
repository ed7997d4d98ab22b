package io.sluice.profile;

import io.sluice.column.DataType;
import io.sluice.value.format.Spellings;
import io.sluice.value.inference.ColumnEvidence;
import io.sluice.value.inference.FileConventions;
import io.sluice.value.inference.InferredType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;

/**
 * All that is known of a table's columns before their values are looked at.
 *
 * @param firstField the field of the first column
 * @param padded the fields that are padded to one width
 */
record ColumnHeadings(Header header, int firstField, BitSet padded, String separator, Spellings spellings) {
    /** Creates empty evidence that ignores the given fields and those declared to be text. */
    FileEvidence newEvidence(BitSet ignored) {
        for (int column = 0; column < header.names.size(); column++) {
            if (DataType.VARCHAR.equals(header.types.get(column))) {
                ignored.set(firstField + column);
            }
        }
        return new FileEvidence(firstField + header.names.size(), ignored, spellings);
    }

    /**
     * Infers the profile of each column from the evidence of its field.
     *
     * @param allRows whether the evidence is of all rows, rather than of the first
     */
    List<ColumnProfile> infer(IntFunction<ColumnEvidence> fields, boolean allRows) {
        List<ColumnEvidence> evidence = new ArrayList<>();
        for (int column = 0; column < header.names.size(); column++) {
            evidence.add(fields.apply(firstField + column));
        }
        FileConventions conventions = new FileConventions(separator, evidence);
        List<ColumnProfile> columns = new ArrayList<>(evidence.size());
        for (int column = 0; column < evidence.size(); column++) {
            DataType declared = header.types.get(column);
            int field = firstField + column;
            InferredType inference = declared == null
                    ? evidence.get(column).infer(conventions, padded.get(field))
                    : evidence.get(column).declare(declared, conventions);
            boolean settled = allRows || inference.settled();
            boolean proved = allRows || (settled && inference.format().type().isText());
            columns.add(new ColumnProfile(
                    header.names.get(column),
                    field,
                    inference.format(),
                    declared != null,
                    proved,
                    settled,
                    inference.textCause(),
                    evidence.get(column),
                    conventions));
        }
        return List.copyOf(columns);
    }
}
