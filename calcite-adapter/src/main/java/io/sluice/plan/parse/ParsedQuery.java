package io.sluice.plan.parse;

import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.ALL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.COMMA;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DISTINCT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.EOF;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.EXCEPT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.FETCH;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.FROM;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.HOOK;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.INTERSECT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LIMIT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LPAREN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.OFFSET;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.ORDER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.QUOTED_STRING;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.RPAREN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.SELECT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.UNION;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.WHERE;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.io.StringReader;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.apache.calcite.avatica.util.Casing;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.parser.impl.ParseException;
import org.apache.calcite.sql.parser.impl.SimpleCharStream;
import org.apache.calcite.sql.parser.impl.SqlParserImpl;
import org.apache.calcite.sql.parser.impl.SqlParserImplTokenManager;
import org.apache.calcite.sql.parser.impl.Token;
import org.apache.calcite.sql.validate.SqlConformanceEnum;
import org.jspecify.annotations.Nullable;

/** A query's syntax tree, which nobody changes, with the text that it came from. */
@SuppressWarnings("NotJavadoc")
public final class ParsedQuery {
    private static final Set<Integer> AFTER_SELECT_LIST =
            Set.of(FROM, WHERE, ORDER, LIMIT, OFFSET, FETCH, UNION, INTERSECT, EXCEPT);

    private final SqlText text;
    private final String sql;
    private final SqlNode tree;
    private final int parameterCount;
    private final boolean mayBeDeep;

    /** Where the items of all select lists start and end. */
    private final NavigableMap<Integer, Integer> items = new TreeMap<>();

    /** Parses the tokens, which are the end of the text. */
    ParsedQuery(SqlText text, List<Token> written) {
        this.text = text;
        sql = text.substring(text.start(written.get(0)), text.end(written.get(written.size() - 1)));
        List<Token> tokens = TokenRewriter.rewrite(written);
        mayBeDeep = tokens.size() > DeepStack.SHALLOW_TOKENS;
        tree = DeepStack.run(mayBeDeep, () -> parse(mayBeDeep ? Chains.group(tokens) : tokens));
        int parameters = 0;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            switch (token.kind) {
                case HOOK -> parameters++;
                case SELECT -> findItems(tokens, i, written);

                default -> {}
            }
        }
        parameterCount = parameters;
    }

    /** The query as it was written. */
    public String sql() {
        return sql;
    }

    public SqlNode tree() {
        return tree;
    }

    /** Whether work on the tree needs a {@link DeepStack}. */
    public boolean mayBeDeep() {
        return mayBeDeep;
    }

    public int parameterCount() {
        return parameterCount;
    }

    /** Whether a node starts with that word, in any letter case. */
    public boolean isSpelled(SqlNode node, String word) {
        SqlParserPos position = node.getParserPosition();
        int start = text.offset(position.getLineNum(), position.getColumnNum());
        return text.toString().regionMatches(true, start, word, 0, word.length());
    }

    /** An item of a select list as it was written. */
    public String textOf(SqlNode item) {
        SqlParserPos position = item.getParserPosition();
        int start = text.offset(position.getLineNum(), position.getColumnNum());
        int end = text.offset(position.getEndLineNum(), position.getEndColumnNum()) + 1;
        for (Map.Entry<Integer, Integer> span :
                items.headMap(start, true).descendingMap().entrySet()) {
            if (span.getValue() >= end) {
                return text.substring(span.getKey(), span.getValue());
            }
        }
        return text.substring(start, end);
    }

    private void findItems(List<Token> tokens, int select, List<Token> written) {
        int before =
                tokens.get(select + 1).kind == DISTINCT || tokens.get(select + 1).kind == ALL ? select + 1 : select;
        int depth = 0;
        for (int i = before + 1; i <= tokens.size(); i++) {
            int kind = i == tokens.size() ? EOF : tokens.get(i).kind;
            depth += kind == LPAREN ? 1 : kind == RPAREN ? -1 : 0;
            boolean endsList = kind == EOF
                    || depth < 0
                    || (depth == 0 && AFTER_SELECT_LIST.contains(kind) && tokens.get(i - 1).kind != DISTINCT);
            if (endsList || (depth == 0 && kind == COMMA)) {
                addItem(tokens.get(before), kind == EOF ? null : tokens.get(i), written);
                before = i;
            }
            if (endsList) {
                return;
            }
        }
    }

    /** Adds what is written between two tokens; rewriting has dropped some of it, such as the braces of escapes. */
    private void addItem(Token before, @Nullable Token after, List<Token> written) {
        Comparator<Token> order = Comparator.comparingInt(text::start);
        int first = Collections.binarySearch(written, before, order) + 1;
        int last = (after == null ? written.size() : Collections.binarySearch(written, after, order)) - 1;
        if (first <= last) {
            items.put(text.start(written.get(first)), text.end(written.get(last)));
        }
    }

    private static SqlNode parse(List<Token> tokens) {
        Replay replay = new Replay(new Tokens(tokens));
        SqlParserImpl parser = new SqlParserImpl(replay) {
            /** The stock method parses everything again, to list the hundreds of tokens that could have come. */
            @Override
            public ParseException generateParseException() {
                return new ParseException();
            }
        };
        parser.setQuotedCasing(Casing.UNCHANGED);
        parser.setUnquotedCasing(Casing.UNCHANGED);
        parser.setIdentifierMaxLength(Limits.MAX_LENGTH);
        parser.setConformance(SqlConformanceEnum.LENIENT);
        parser.setTimeUnitCodes(Map.of());
        try {
            return parser.SqlQueryEof();
        } catch (ParseException e) {
            throw replay.failure();
        } catch (CalciteContextException e) {
            throw SqlText.error(
                    ErrorCode.SYNTAX,
                    "Syntax error: "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
                    new SqlParserPos(e.getPosLine(), e.getPosColumn()));
        }
    }

    /** Hands prepared tokens to the parser. */
    private static final class Replay extends SqlParserImplTokenManager {
        private final Tokens tokens;
        private Token previous;
        private Token latest;

        Replay(Tokens tokens) {
            super(new SimpleCharStream(new StringReader(""), 1, 1, 1));
            this.tokens = tokens;
            previous = tokens.peek(0);
            latest = previous;
        }

        @Override
        public Token getNextToken() {
            previous = latest;
            Token token = tokens.take();
            latest = Tokens.make(token.kind, token.image, token);
            return latest;
        }

        /** The parser fails at the furthest token that it has looked at. */
        SluiceException failure() {
            if (previous.kind == FROM && latest.kind == QUOTED_STRING) {
                return Tokens.unexpected(latest, "A file's name goes in double quotes.");
            } else if (previous.kind == COMMA && AFTER_SELECT_LIST.contains(latest.kind)) {
                return Tokens.unexpected(latest, "The list before it ends in a comma.");
            }
            boolean asName = Keywords.isReserved(latest) && Keywords.expectsOperand(previous);
            return Tokens.unexpected(latest, asName ? reserved(latest) : "");
        }

        private static String reserved(Token word) {
            return Tokens.upper(word) + " is a reserved word; as a name, write \"" + word.image + "\".";
        }
    }
}
