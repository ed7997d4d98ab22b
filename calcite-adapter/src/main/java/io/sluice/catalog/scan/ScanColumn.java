package io.sluice.catalog.scan;

import io.sluice.column.DataType;
import io.sluice.profile.ColumnProfile;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where the values of a table's column come from. */
public sealed interface ScanColumn {
    String name();

    DataType type();

    /**
     * The column of that name in each file; NULL in a file that has none.
     *
     * @param byFile how it is read in each file that has it, in the order of the files
     */
    record Data(String name, DataType type, Map<TableFile, ColumnProfile> byFile) implements ScanColumn {}

    /** One value for each file, which is known without opening it. */
    record PerFile(String name, DataType type, Function<TableFile, @Nullable Object> value) implements ScanColumn {}

    /** The line on which the row starts. */
    record Line(String name) implements ScanColumn {
        @Override
        public DataType type() {
            return DataType.BIGINT;
        }
    }
}
