package io.sluice.plan.parse;

import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DATE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.IDENTIFIER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LBRACE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LBRACE_D;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LBRACE_FN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LBRACE_T;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LBRACE_TS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.RBRACE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.TIME;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.TIMESTAMP;

import io.sluice.error.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.parser.impl.Token;

/** Replaces JDBC's escapes in braces with the plain SQL that they stand for. */
final class JdbcEscapes {
    private JdbcEscapes() {}

    static List<Token> remove(List<Token> escaped) {
        Tokens input = new Tokens(escaped);
        List<Token> output = new ArrayList<>();
        int open = 0;
        while (!input.atEnd()) {
            Token token = input.take();
            switch (token.kind) {
                case LBRACE_D -> output.add(Tokens.make(DATE, "DATE", token));
                case LBRACE_T -> output.add(Tokens.make(TIME, "TIME", token));
                case LBRACE_TS -> output.add(Tokens.make(TIMESTAMP, "TIMESTAMP", token));
                case LBRACE_FN -> {
                    if (input.at("LOG")) {
                        output.add(Tokens.make(IDENTIFIER, "LN", input.take()));
                    }
                }
                case LBRACE -> {
                    if (!input.skip("OJ") && !input.at("ESCAPE") && !input.at("LIMIT")) {
                        throw SqlText.error(
                                ErrorCode.UNSUPPORTED,
                                "The escape {" + input.peek(0).image + " ...} is not supported.",
                                token);
                    }
                }
                case RBRACE -> {
                    if (open-- == 0) {
                        throw Tokens.unexpected(token, "");
                    }
                }
                default -> output.add(token);
            }
            open += token.image.startsWith("{") ? 1 : 0;
        }
        if (open > 0) {
            throw Tokens.unexpected(input.peek(0), "Expected }.");
        }
        return output;
    }
}
