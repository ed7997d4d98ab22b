package io.sluice.value.format;

import io.sluice.column.DataType;
import io.sluice.scan.Fields;

/** A column with no value in this file, to which other files give a type that is not text. */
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
        return (bytes, from, to, target, row) -> false;
    }
}
