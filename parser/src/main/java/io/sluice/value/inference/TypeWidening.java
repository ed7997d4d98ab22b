package io.sluice.value.inference;

import static io.sluice.value.text.Digits.LONG_DIGITS;

import io.sluice.column.DataType;
import io.sluice.value.format.ColumnFormat;
import io.sluice.value.format.NullFormat;
import io.sluice.value.format.NumberFormat;
import io.sluice.value.format.TemporalFormat;
import io.sluice.value.format.TextFormat;
import io.sluice.value.number.Currencies;
import java.util.List;

/** Finds one type for a column that several files share, and the format that reads each file as that type. */
public final class TypeWidening {
    private TypeWidening() {}

    /** One file's part of the column. */
    public interface Part {
        ColumnFormat format();

        boolean declared();

        /** What the format was inferred from. Not to be changed. */
        ColumnEvidence evidence();
    }

    /** The type that holds the values of all parts without loss: text, if no other does. */
    public static DataType commonType(List<? extends Part> parts) {
        DataType common = null;
        for (Part part : parts) {
            if (hasType(part)) {
                DataType type = part.format().type();
                common = common == null
                        ? type
                        : wider(common, type, part.evidence().spellings().timestampType());
            }
        }
        for (Part part : parts) {
            if (common != null
                    && common.isNumeric()
                    && !part.declared()
                    && part.format() instanceof NumberFormat format
                    && !format.type().equals(common)
                    && !part.evidence().fits(format, common)) {
                return DataType.VARCHAR;
            }
        }
        return (common == null || hasSeveralCurrencies(parts)) ? DataType.VARCHAR : common;
    }

    private static boolean hasSeveralCurrencies(List<? extends Part> parts) {
        return parts.stream()
                        .mapToInt(
                                part -> part.format() instanceof NumberFormat format ? format.unit() : Currencies.NONE)
                        .filter(unit -> unit > Currencies.NONE)
                        .distinct()
                        .count()
                > 1;
    }

    /** Returns the format that reads one file's part of the column as the common type. */
    public static ColumnFormat format(Part part, DataType common) {
        ColumnFormat own = part.format();
        if (own.type().equals(common)) {
            return own;
        }
        if (common.isText()) {
            return new TextFormat(part.evidence().spellings(), false);
        }
        if (!hasType(part)) {
            return new NullFormat(part.evidence().spellings(), common);
        }
        return own instanceof NumberFormat numbers
                ? numbers.widenedTo(common)
                : ((TemporalFormat) own).widenedTo(common);
    }

    private static boolean hasType(Part part) {
        return part.declared()
                || !part.format().type().isText()
                || !part.evidence().isEmpty();
    }

    private static DataType wider(DataType one, DataType other, DataType timestamp) {
        if (one.equals(other)) {
            return one;
        }
        if (one.isExact() && other.isExact()) {
            if (one.precision() == 0 && other.precision() == 0) {
                return DataType.BIGINT;
            }
            int scale = Math.max(one.scale(), other.scale());
            int digits = Math.max(wholeDigits(one), wholeDigits(other)) + scale;
            return DataType.decimal(digits <= LONG_DIGITS ? LONG_DIGITS : DataType.MAX_PRECISION, scale);
        }
        if (one.isNumeric() && other.isNumeric()) {
            return DataType.DOUBLE;
        }
        return List.of(DataType.DATE, timestamp).containsAll(List.of(one, other)) ? timestamp : DataType.VARCHAR;
    }

    private static int wholeDigits(DataType type) {
        return type.precision() == 0 ? LONG_DIGITS + 1 : type.precision() - type.scale();
    }
}
