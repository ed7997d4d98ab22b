package io.sluice.plan.parse;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.plan.parse.Token.Kind;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.StatementLimits;
import java.util.ArrayList;
import java.util.List;

/** The parser's place among the tokens of one statement. */
final class TokenStream {
    private final String sql;
    private final List<Token> tokens = new ArrayList<>();
    private int next;
    private int nesting;
    private int depth;
    private int parameters;

    TokenStream(String sql) {
        if (sql.length() > StatementLimits.MAX_LENGTH) {
            throw StatementLimits.exceeded("has", StatementLimits.MAX_LENGTH, "characters");
        }
        this.sql = sql;
        Lexer lexer = new Lexer(sql);
        do {
            add(lexer.next());
        } while (tokens.getLast().kind() != Kind.END);
    }

    private void add(Token token) {
        Token previous = tokens.isEmpty() ? token : tokens.getLast();
        if (token.kind() == Kind.UNCLOSED) {
            throw token.at().error(ErrorCode.SYNTAX, "Syntax error: an unclosed quote or comment starts here.");
        } else if (previous.kind() == Kind.NUMBER
                && previous.end() == token.start()
                && token.kind() == Kind.WORD
                && !Keywords.isReserved(token)) {
            // Otherwise 1_000 would be the number 1 with an alias.
            throw previous.at()
                    .error(
                            ErrorCode.SYNTAX,
                            "Syntax error at " + previous.text() + token.text()
                                    + ". A number has only digits, and a name that starts with a digit goes in double quotes.");
        }
        tokens.add(token);
    }

    Token peek() {
        return peek(0);
    }

    /** The token that many places ahead, or the end. */
    Token peek(int ahead) {
        return tokens.get(Math.min(next + ahead, tokens.size() - 1));
    }

    /** Where the next token is. */
    Position position() {
        return peek().at();
    }

    Token take() {
        Token token = peek();
        next = Math.min(next + 1, tokens.size() - 1);
        return token;
    }

    boolean at(Kind kind) {
        return peek().kind() == kind;
    }

    /** Whether the next tokens are these words or symbols. */
    boolean at(String... keys) {
        for (int index = 0; index < keys.length; index++) {
            if (!peek(index).is(keys[index])) {
                return false;
            }
        }
        return true;
    }

    /** Takes the next tokens if they are these words or symbols. */
    boolean accept(String... keys) {
        boolean found = at(keys);
        next += found ? keys.length : 0;
        return found;
    }

    /** Takes a comma, and returns whether more of the list follows: the last item may have one too. */
    boolean acceptComma() {
        return accept(",") && (at(",") || !(Keywords.endsItem(peek()) || peek(1).is("BY")));
    }

    void expect(String key) {
        if (!accept(key)) {
            throw unexpected("Expected " + key + ".");
        }
    }

    /** Fails if the next tokens are a phrase of other databases. The message names its words. */
    void refuse(String... keys) {
        if (at(keys)) {
            throw position().unsupported(String.join(" ", keys).replaceAll(" [(\\[]", ""));
        }
    }

    /** Takes a parenthesis that opens. */
    void open() {
        expect("(");
        enterNesting();
    }

    void close() {
        expect(")");
        leaveNesting();
    }

    void enterNesting() {
        if (++nesting > StatementLimits.MAX_NESTING) {
            throw StatementLimits.exceeded("nests parentheses, joins and CASE", StatementLimits.MAX_NESTING, "deep");
        }
    }

    void leaveNesting() {
        nesting--;
    }

    /** Counts an expression within another, so that the parser's recursion has a bound. */
    void descend() {
        if (++depth > StatementLimits.MAX_DEPTH) {
            throw StatementLimits.tooDeep();
        }
    }

    void ascend() {
        depth--;
    }

    /** Takes a name that is quoted or not reserved. */
    String name() {
        if (Keywords.isReserved(peek())) {
            throw unexpected(peek().key() + " is a reserved word; as a name, write \"" + peek().text() + "\".");
        }
        return anyName();
    }

    /** Takes a name where even a reserved word can be nothing else, as after a dot. */
    String anyName() {
        if (!peek().isName()) {
            boolean foreign = at(Kind.SYMBOL) && peek().text().charAt(0) > Byte.MAX_VALUE;
            throw unexpected(
                    foreign
                            ? "Quotes must be straight ones, and a name with such a character goes in double quotes."
                            : "");
        }
        return take().name();
    }

    /** Takes names in parentheses, if a parenthesis comes. */
    List<String> names() {
        List<String> names = new ArrayList<>();
        if (accept("(")) {
            do {
                names.add(name());
            } while (accept(","));
            expect(")");
        }
        return names;
    }

    /** Takes a name with any number of dots in it. */
    List<String> qualifiedName() {
        List<String> parts = new ArrayList<>(List.of(name()));
        while (at(".") && !peek(1).is("*")) {
            take();
            parts.add(anyName());
        }
        return parts;
    }

    /** The token that was taken last. */
    Token previous() {
        return tokens.get(next - 1);
    }

    /** The text from a token through the one that was taken last. */
    String textSince(Token first) {
        return sql.substring(first.start(), previous().end());
    }

    /** Counts a parameter, and returns its index. */
    int addParameter() {
        return parameters++;
    }

    int parameterCount() {
        return parameters;
    }

    /** The syntax error at the next token; the advice may be empty. */
    SluiceException unexpected(String advice) {
        String where = at(Kind.END) ? "the end of the statement" : peek().text();
        return position().error(ErrorCode.SYNTAX, ("Syntax error at " + where + ". " + advice).strip());
    }
}
