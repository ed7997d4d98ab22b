package io.sluice.catalog.read;

import io.sluice.column.DataType;
import io.sluice.profile.ColumnProfile;
import java.util.List;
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
     * @param sampled the files in which its type rests on a sample
     */
    record Data(String name, DataType type, Map<CsvFile, ColumnProfile> byFile, List<CsvFile> sampled)
            implements ScanColumn {
        /** The files whose unsampled rows could give the values of this column in one file another meaning. */
        public List<CsvFile> couldReinterpret(CsvFile file) {
            ColumnProfile own = sampled.isEmpty() ? null : byFile.get(file);
            if (own == null || (type.isText() && !own.type().isText())) {
                return List.of();
            } else if (own.isAmbiguous()) {
                return List.of(file);
            }
            return own.mayFollowOtherFiles() ? sampled : List.of();
        }
    }

    /** One value for each file, which is known without opening it. */
    record PerFile(String name, DataType type, Function<CsvFile, @Nullable Object> value) implements ScanColumn {}

    /** The line on which the row starts. */
    record Line(String name) implements ScanColumn {
        @Override
        public DataType type() {
            return DataType.BIGINT;
        }
    }
}
