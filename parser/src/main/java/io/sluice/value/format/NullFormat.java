package io.sluice.value.format;

import io.sluice.column.DataType;
import io.sluice.scan.Fields;

/** The format of a column that has no values in this file, and a type other than text in the table's other files. */
public record NullFormat(Spellings spellings, DataType type) implements LongColumnFormat {
    @Override
    public String description() {
        return "no values";
    }

    @Override
    public boolean readUsual(Fields fields, long[] values) {
        return noneUsual(fields, values);
    }

    @Override
    public Reader newReader() {
        return (_, _, _, _, _) -> false;
    }
}
