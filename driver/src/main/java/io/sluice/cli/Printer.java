package io.sluice.cli;

import io.sluice.jdbc.results.SluiceResultSet;
import java.io.IOException;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;

/** Prints one result, row by row. */
interface Printer {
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

    /** Prints the row that the result is on. */
    void row(SluiceResultSet result) throws SQLException, IOException;

    void finish(long rows) throws IOException;
}
