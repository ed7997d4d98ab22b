package io.sluice.plan.tree;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;

/** A place in the text of a statement, counted from 1. */
public record Position(int line, int column) {
    /** A failure whose message starts with this place. */
    public SluiceException error(ErrorCode code, String message) {
        return new SluiceException(code, "Line " + line + ", column " + column + ": " + message);
    }

    /** The failure for a statement that parses but has no meaning. */
    public SluiceException invalid(String message) {
        return error(ErrorCode.INVALID_QUERY, message);
    }

    /** The failure for SQL that Sluice knows by name and does not run. */
    public SluiceException unsupported(String what) {
        return unsupported(what, "");
    }

    /** The same, followed by a sentence that says what to write instead. */
    public SluiceException unsupported(String what, String advice) {
        return error(ErrorCode.UNSUPPORTED, (what + " is not supported. " + advice).strip());
    }
}
