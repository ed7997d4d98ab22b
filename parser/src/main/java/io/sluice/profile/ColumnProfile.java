package io.sluice.profile;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.value.format.ColumnFormat;
import io.sluice.value.format.TextCause;
import io.sluice.value.inference.ColumnEvidence;
import io.sluice.value.inference.FileConventions;
import io.sluice.value.inference.TypeWidening;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known about one column of one file: its name, its format, and how certain that format is.
 *
 * @param name not blank, and unlike the file's other names in any letter case
 * @param field the index to pass to {@link io.sluice.scan.Chunk#fields}. It differs from the column's position if
 *     unused spreadsheet columns come first.
 * @param declared whether a setting or the header gave the type. Once such a column is proved, a misfit is a bad row.
 * @param proved whether the format is known to be that of the whole file
 * @param settled whether reading every row without a misfit proves the format. If not, or after a misfit, only {@link
 *     FileProfile#revise} does.
 * @param textCause why an undeclared column with values is text
 * @param conventions the conventions of the column's file
 */
public record ColumnProfile(
        String name,
        int field,
        ColumnFormat format,
        boolean declared,
        boolean proved,
        boolean settled,
        @Nullable TextCause textCause,
        ColumnEvidence evidence,
        FileConventions conventions)
        implements TypeWidening.Part {
    public DataType type() {
        return format.type();
    }

    /** Whether this is text that looks like numbers or dates. */
    public boolean doubtful() {
        return textCause != null && textCause.doubtful();
    }

    /**
     * Whether rows that were not sampled could give the sampled values another meaning, as {@code 1.234.567} does to
     * {@code 1.214}. A type that merely widens keeps every meaning.
     */
    public boolean isAmbiguous() {
        return !proved
                && !hasFixedNotation()
                && (evidence.isAmbiguous() || (declared && evidence.hasOnlyDecimalCommas()));
    }

    /**
     * Whether rows of the table's other files could give this one's values another meaning. See {@link #readTogether}.
     */
    public boolean mayFollowOtherFiles() {
        return !declared
                && evidence.isAmbiguous()
                && evidence.isOpenToConventions()
                && (type().isText() || (type().isNumeric() && !conventions.showsMark()));
    }

    /**
     * Whether the column is declared, and its sample has shown the decimal mark or the order of day and month. A later
     * value in another notation is then a bad row, and does not change how the others are read.
     */
    boolean hasFixedNotation() {
        return declared && (settled || !type().isNumeric()) && evidence.showsNotation();
    }

    /**
     * Reconciles the profiles of one column in several files, and returns them in the same order. A file whose decimal
     * mark or order of day and month is ambiguous follows the other files. Only files with the same separator count,
     * because another separator suggests another program.
     */
    public static List<ColumnProfile> readTogether(Collection<ColumnProfile> columns) {
        Map<String, List<ColumnEvidence>> bySeparator = new HashMap<>();
        for (ColumnProfile column : columns) {
            bySeparator
                    .computeIfAbsent(column.conventions.separator(), _ -> new ArrayList<>())
                    .add(column.evidence);
        }
        Map<String, FileConventions> shown = new HashMap<>();
        bySeparator.forEach((separator, evidence) -> shown.put(separator, new FileConventions(separator, evidence)));
        return columns.stream()
                .map(column -> column.following(requireNonNull(shown.get(column.conventions.separator()))))
                .toList();
    }

    /**
     * Returns the format that reads this column as a {@linkplain TypeWidening#commonType common type}. It is as strict
     * as the column's own, unless that type is text: then it proves nothing about this file. A misfit, even in a column
     * that was proved by reading it, calls for {@link FileProfile#revise} and a new common type.
     */
    public ColumnFormat formatAs(DataType commonType) {
        return TypeWidening.format(this, commonType);
    }

    /** Returns a copy that only the evidence of all rows can prove. */
    ColumnProfile unsettled() {
        return new ColumnProfile(name, field, format, declared, false, false, textCause, evidence, conventions);
    }

    private ColumnProfile following(FileConventions others) {
        if (declared || !evidence.isOpenToConventions()) {
            return this;
        }
        ColumnFormat followed =
                evidence.infer(conventions.orElse(others), false).format();
        return followed.type().isText() || followed.equals(format)
                ? this
                : new ColumnProfile(name, field, followed, false, proved, proved, null, evidence, conventions);
    }
}
