package io.sluice.catalog;

/**
 * Says that a guess about a file was wrong, before any row of the result was handed out. The engine takes a new
 * snapshot, plans again and reruns. Every revision learns something, so a query meets at most a few for each table.
 */
public final class TypesRevised extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public TypesRevised(String file) {
        super("The column types of " + file + " were revised.", null, false, false);
    }
}
