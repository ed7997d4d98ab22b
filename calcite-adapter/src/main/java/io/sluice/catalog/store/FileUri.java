package io.sluice.catalog.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.net.URLDecoder;

/**
 * Reads the spellings of file URIs in RFC 8089 and its appendices. {@link java.net.URI} would refuse most that people
 * type: those with a space, a wildcard, a backslash, a relative path or {@code localhost}.
 */
final class FileUri {
    private static final String SCHEME = "file:";

    private FileUri() {}

    /** Returns the path that a file URI names. Any other text is returned as it is. */
    static String toPath(String text, boolean windows) {
        if (!text.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            return text;
        }
        String path = decode(text.substring(SCHEME.length())).replaceFirst("(?i)^//(localhost)?(?=/)", "");
        if (windows) {
            // What still starts with two slashes is a share, unless a drive follows.
            return path.replaceFirst("^/*([a-zA-Z])[:|](?=[/\\\\]|$)", "$1:").replaceFirst("^///+", "//");
        } else if (path.matches("//[^/].*") && !text.startsWith("///", SCHEME.length())) {
            throw new SluiceException(
                    ErrorCode.CANNOT_CONNECT,
                    text + " names a host. For a path on this machine, write file:/" + path + ".");
        }
        return path;
    }

    /** A plus is no space in a path, and a percent sign that starts no escape stands for itself. */
    private static String decode(String text) {
        return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
