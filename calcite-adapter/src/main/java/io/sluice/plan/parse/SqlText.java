package io.sluice.plan.parse;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.parser.impl.Token;

/** The text of a statement, which turns the parser's lines and columns back into what the user wrote. */
public final class SqlText {
    private final String sql;
    private final List<Integer> lineStarts = new ArrayList<>(List.of(0));

    SqlText(String sql) {
        this.sql = sql;
        for (int i = 0; i < sql.length(); i++) {
            if (sql.charAt(i) == '\n' || (sql.charAt(i) == '\r' && !sql.startsWith("\n", i + 1))) {
                lineStarts.add(i + 1);
            }
        }
    }

    /** A failure that says where in the statement its cause is, if the position is known. */
    public static SluiceException error(ErrorCode code, String message, SqlParserPos position) {
        if (position.getLineNum() <= 0) {
            return new SluiceException(code, message);
        }
        return new SluiceException(
                code, "Line " + position.getLineNum() + ", column " + position.getColumnNum() + ": " + message);
    }

    static SluiceException error(ErrorCode code, String message, Token token) {
        return error(code, message, new SqlParserPos(token.beginLine, token.beginColumn));
    }

    int offset(int line, int column) {
        return lineStarts.get(line - 1) + column - 1;
    }

    int start(Token token) {
        return offset(token.beginLine, token.beginColumn);
    }

    int end(Token token) {
        return offset(token.endLine, token.endColumn) + 1;
    }

    String substring(int start, int end) {
        return sql.substring(start, end);
    }

    @Override
    public String toString() {
        return sql;
    }
}
