package io.sluice.jdbc.results;

import io.sluice.column.VectorBatch;
import io.sluice.engine.ResultColumn;
import io.sluice.error.ErrorCode;
import io.sluice.jdbc.results.Pages.Page;
import io.sluice.jdbc.support.Errors;
import io.sluice.jdbc.support.Warnings;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cursor of a result set. One thread moves it; any may cancel or close it. */
public final class SluiceResultSet extends ValueResultSet {
    private final List<ResultColumn> columns;
    private final Pages pages;
    private final ResultOwner owner;
    private final Warnings warnings;

    /** The page that the cursor is on, or null before the first row and after the last. */
    private @Nullable Page page;

    private int pageSize;
    private boolean afterLast;
    private int fetchSize;
    private int fetchDirection;

    /** Why the cursor can no longer move. A failed result must never seem to have simply ended. */
    private volatile @Nullable SQLException failure;

    private volatile boolean closed;

    public SluiceResultSet(List<ResultColumn> columns, Pages pages, ResultOwner owner, Warnings warnings) {
        super(columns, owner.maxFieldSize());
        this.columns = columns;
        this.pages = pages;
        this.owner = owner;
        this.warnings = warnings;
        fetchSize = owner.fetchSize();
        fetchDirection = pages.isScrollable() ? owner.fetchDirection() : FETCH_FORWARD;
    }

    @Override
    public boolean next() throws SQLException {
        // Read once, since another thread may close the result at any time.
        int next = row + 1;
        if (next < pageSize && failure == null) {
            row = next;
            return true;
        }
        return moveTo(position() + 1);
    }

    @Override
    public boolean previous() throws SQLException {
        return relative(-1);
    }

    @Override
    public boolean relative(int rows) throws SQLException {
        checkScrollable();
        return moveTo(position() + rows);
    }

    @Override
    public boolean absolute(int number) throws SQLException {
        checkScrollable();
        if (number >= 0) {
            return moveTo(number);
        }
        afterLast();
        return relative(number);
    }

    @Override
    public boolean first() throws SQLException {
        return absolute(1);
    }

    @Override
    public boolean last() throws SQLException {
        return absolute(-1);
    }

    @Override
    public void beforeFirst() throws SQLException {
        absolute(0);
    }

    @Override
    public void afterLast() throws SQLException {
        checkScrollable();
        moveTo(Long.MAX_VALUE);
    }

    @Override
    public int getRow() throws SQLException {
        checkOpen();
        if (position() > Integer.MAX_VALUE && page != null) {
            throw Errors.of(ErrorCode.OVERFLOW, "The row number " + position() + " does not fit an int.");
        }
        return page == null ? 0 : (int) position();
    }

    @Override
    public boolean isBeforeFirst() throws SQLException {
        checkOpen();
        return position() == 0 && find(0) != null;
    }

    @Override
    public boolean isAfterLast() throws SQLException {
        checkOpen();
        return afterLast && pages.fetchedRows() > 0;
    }

    @Override
    public boolean isFirst() throws SQLException {
        checkOpen();
        return page != null && position() == 1;
    }

    @Override
    public boolean isLast() throws SQLException {
        checkOpen();
        int at = row;
        if (page == null || at == NO_ROW || at + 1 < pageSize) {
            return false;
        }
        // Looking ahead ends the life of the current batch, so its last row moves into one of its own.
        VectorBatch copy =
                new VectorBatch(columns.stream().map(ResultColumn::type).toList());
        copy.append(page.batch(), at, at + 1);
        enter(new Page(copy, page.start() + at), 0);
        return find(position()) == null;
    }

    @Override
    public int getType() throws SQLException {
        checkOpen();
        return pages.isScrollable() ? TYPE_SCROLL_INSENSITIVE : TYPE_FORWARD_ONLY;
    }

    @Override
    public ResultSetMetaData getMetaData() throws SQLException {
        checkOpen();
        return new SluiceResultSetMetaData(columns);
    }

    @Override
    public @Nullable Statement getStatement() throws SQLException {
        checkOpen();
        return owner.statement();
    }

    @Override
    public @Nullable SQLWarning getWarnings() throws SQLException {
        checkOpen();
        return warnings.first();
    }

    @Override
    public void clearWarnings() throws SQLException {
        checkOpen();
        warnings.clear();
    }

    @Override
    public int getFetchSize() throws SQLException {
        checkOpen();
        return fetchSize;
    }

    @Override
    public void setFetchSize(int rows) throws SQLException {
        checkOpen();
        Errors.checkNotNegative("fetch size", rows);
        fetchSize = rows;
    }

    @Override
    public int getFetchDirection() throws SQLException {
        checkOpen();
        return fetchDirection;
    }

    @Override
    public void setFetchDirection(int direction) throws SQLException {
        checkOpen();
        Errors.checkFetchDirection(direction);
        if (direction != FETCH_FORWARD) {
            checkScrollable();
        }
        fetchDirection = direction;
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    @Override
    public void close() throws SQLException {
        if (closed) {
            return;
        }
        closed = true;
        stop(closedError());
        row = NO_ROW;
        try {
            pages.close();
        } catch (RuntimeException | Error e) {
            throw Errors.translate(e);
        } finally {
            owner.onClose().accept(this);
        }
    }

    /** Makes every further move of the cursor fail, even within the rows that are already here. */
    public void stop(SQLException reason) {
        if (failure == null) {
            failure = reason;
        }
    }

    @Override
    void checkOpen() throws SQLException {
        if (closed) {
            throw closedError();
        }
    }

    private static SQLException closedError() {
        return Errors.cursor("The result set is closed.");
    }

    private void checkScrollable() throws SQLException {
        if (getType() == TYPE_FORWARD_ONLY) {
            throw Errors.cursor(
                    "The result set only moves forward. To scroll, create the statement with TYPE_SCROLL_INSENSITIVE.");
        }
    }

    /** The cursor's row number, counted from one; zero before the first row. */
    private long position() {
        if (page != null) {
            return page.start() + row + 1;
        }
        return afterLast ? pages.fetchedRows() + 1 : 0;
    }

    private boolean moveTo(long number) throws SQLException {
        checkMovable();
        page = null;
        pageSize = 0;
        row = NO_ROW;
        Page found = number > 0 ? find(number - 1) : null;
        afterLast = number > 0 && found == null;
        if (found != null) {
            enter(found, (int) (number - 1 - found.start()));
        }
        return found != null;
    }

    private void enter(Page found, int at) {
        show(found.batch());
        page = found;
        pageSize = found.batch().size();
        row = at;
    }

    private @Nullable Page find(long index) throws SQLException {
        checkMovable();
        try {
            Page found = pages.find(index);
            // A result that was closed during the fetch may look as if it had ended.
            checkMovable();
            return found;
        } catch (RuntimeException | Error e) {
            SQLException error = Errors.translate(e);
            stop(error);
            pages.close();
            throw error;
        }
    }

    private void checkMovable() throws SQLException {
        checkOpen();
        SQLException reason = failure;
        if (reason != null) {
            throw reason;
        }
    }
}
