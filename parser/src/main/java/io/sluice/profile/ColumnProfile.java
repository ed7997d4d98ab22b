package io.sluice.profile;

import io.sluice.column.DataType;
import io.sluice.value.ColumnEvidence;
import io.sluice.value.ColumnFormat;
import io.sluice.value.TextCause;
import io.sluice.value.Widening;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One column of one file.
 *
 * @param name not blank, and unlike the file's other names in any letter case
 * @param field what to ask {@link io.sluice.scan.Chunk#fields} for; not the column's own place if unused spreadsheet
 *     columns precede it
 * @param declared whether a setting or the header gave the type. Once such a column is proved, a misfit is a bad row.
 * @param proved whether the format is known to be that of the whole file
 * @param settled whether reading every row without a misfit proves the format. If not, or after a misfit, only {@link
 *     FileProfile#revise} does.
 * @param textCause why an undeclared column with values is text
 */
public record ColumnProfile(
        String name,
        int field,
        ColumnFormat format,
        boolean declared,
        boolean proved,
        boolean settled,
        @Nullable TextCause textCause,
        ColumnEvidence evidence)
        implements Widening.Part {
    public DataType type() {
        return format.type();
    }

    /** Whether this is text that looks like numbers or dates. */
    public boolean doubtful() {
        return textCause != null && textCause.doubtful();
    }

    /** The type that holds the values of one column of several files without loss: text, if no other does. */
    public static DataType commonType(List<ColumnProfile> columns) {
        return Widening.commonType(columns);
    }

    /**
     * The format that reads this column as a {@linkplain #commonType common type}. It is as strict as the column's own,
     * unless that type is text: then it proves nothing about this file. A misfit, even in a column that was proved by
     * reading it, calls for {@link FileProfile#revise} and a new common type.
     */
    public ColumnFormat formatAs(DataType commonType) {
        return Widening.format(this, commonType);
    }
}
