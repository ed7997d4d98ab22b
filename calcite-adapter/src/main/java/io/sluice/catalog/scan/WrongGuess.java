package io.sluice.catalog.scan;

/** Ends a run whose plan rests on a dialect or a type that a file does not bear out. */
public final class WrongGuess extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The message is the file's name. */
    WrongGuess(String file) {
        super(file, null, false, false);
    }
}
