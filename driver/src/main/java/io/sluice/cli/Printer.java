package io.sluice.cli;

import java.io.IOException;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints one result, row by row. */
interface Printer {
    /** Where the lines go. */
    interface Lines {
        void print(CharSequence line) throws IOException;
    }

    /** What a printer needs to know of a column. */
    record Heading(String label, int sqlType, boolean isNumber) {
        static List<Heading> of(ResultSetMetaData columns) throws SQLException {
            List<Heading> headings = new ArrayList<>();
            for (int column = 1; column <= columns.getColumnCount(); column++) {
                headings.add(new Heading(
                        columns.getColumnLabel(column), columns.getColumnType(column), columns.isSigned(column)));
            }
            return headings;
        }

        boolean isText() {
            return sqlType == Types.VARCHAR;
        }
    }

    /** Takes the values as {@code getString} spells them. */
    void row(@Nullable String[] values) throws IOException;

    void finish(long rows) throws IOException;
}
