package io.sluice.it.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.jooq.impl.DSL.count;
import static org.jooq.impl.DSL.field;
import static org.jooq.impl.DSL.name;
import static org.jooq.impl.DSL.table;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import io.sluice.it.guest.Programs;
import io.sluice.jdbc.SluiceDataSource;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLSyntaxErrorException;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.SQLDialect;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.BadSqlGrammarException;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.annotation.EnableTransactionManagement;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The libraries through which Java applications reach a database, on the example files. */
class LibrariesIT {
    private static final String URL = "jdbc:csv:" + Programs.EXAMPLES;
    private static final LocalDate DAY = LocalDate.of(2025, 1, 8);
    private static final Order ORDER = new Order(1002, DAY, "Łucja Wójcik", new BigDecimal("32.50"));

    public record Order(int orderId, LocalDate date, String customer, BigDecimal amount) {}

    @Test
    void hikariServesThirtyTwoThreadsFromEightConnections() throws Exception {
        HikariConfig config = new HikariConfig();
        config.setDataSourceClassName(SluiceDataSource.class.getName());
        config.addDataSourceProperty("url", URL);
        config.setMaximumPoolSize(8);
        Set<Connection> used = Collections.synchronizedSet(new HashSet<>());
        ExecutorService threads = Executors.newFixedThreadPool(32);
        try (HikariDataSource pool = new HikariDataSource(config)) {
            List<Callable<Integer>> tasks = IntStream.range(0, 320)
                    .<Callable<Integer>>mapToObj(task -> () -> countFirst(pool, task % 40, used))
                    .toList();
            List<Future<Integer>> counts = threads.invokeAll(tasks);
            for (int task = 0; task < counts.size(); task++) {
                assertThat(counts.get(task).get()).isEqualTo(task % 40);
            }
            assertThat(used).as("no connection was evicted").hasSizeLessThanOrEqualTo(8);
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void springMapsRowsInsideATransaction() {
        try (AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext()) {
            DataSource source = dataSource();
            context.registerBean(JdbcTemplate.class, () -> new JdbcTemplate(source));
            context.registerBean(DataSourceTransactionManager.class, () -> new DataSourceTransactionManager(source));
            context.register(Orders.class);
            context.refresh();
            assertThat(context.getBean(Orders.class).on(DAY)).containsExactly(ORDER);
            assertThat(context.getBean(Orders.class).on(null)).isEmpty();
            JdbcTemplate template = context.getBean(JdbcTemplate.class);
            assertThatThrownBy(() -> template.queryForList("SELECT nothing FROM orders"))
                    .isInstanceOf(BadSqlGrammarException.class);
            assertThatThrownBy(() -> template.update("DELETE FROM orders"))
                    .isInstanceOf(DataAccessException.class)
                    .hasMessageContaining("read-only");
        }
    }

    @Test
    void jdbiBindsJavaTimeAndLists() {
        List<Order> orders = Jdbi.create(URL)
                .inTransaction(handle -> handle.createQuery(
                                "SELECT * FROM orders WHERE date = :day AND store_id IN (<stores>)")
                        .bind("day", DAY)
                        .bindList("stores", 3, 4)
                        .map(ConstructorMapper.of(Order.class))
                        .list());
        assertThat(orders).containsExactly(ORDER);
    }

    @Test
    void jooqRunsWhatItsPostgresDialectWrites() {
        System.setProperty("org.jooq.no-logo", "true");
        System.setProperty("org.jooq.no-tips", "true");
        DSLContext sql = DSL.using(dataSource(), SQLDialect.POSTGRES);
        Field<LocalDate> date = field(name("date"), LocalDate.class);
        Field<String> customer = field(name("customer"), String.class);
        Field<BigDecimal> amount = field(name("amount"), BigDecimal.class);
        assertThat(sql.select(field(name("order_id"), int.class), date, customer, amount)
                        .from(table(name("public", "orders")))
                        .where(
                                date.le(DAY),
                                amount.gt(BigDecimal.ONE),
                                customer.containsIgnoreCase("o").or(customer.startsWith("Ł")))
                        .orderBy(date.asc().nullsLast())
                        .limit(1)
                        .offset(1)
                        .fetchInto(Order.class))
                .containsExactly(ORDER);
        assertThat(sql.select(count().filterWhere(date.eq(DAY)))
                        .from(table(name("orders")))
                        .fetchSingle()
                        .value1())
                .isOne();
        Field<Integer> id = field(name("order_id"), Integer.class);
        assertThat(sql.select(id.div(2))
                        .from(table(name("orders")))
                        .where(id.eq(1003))
                        .fetchSingle()
                        .value1())
                .isEqualTo(501);
    }

    /** A bean as an application would write it. */
    @EnableTransactionManagement
    public static class Orders {
        private final JdbcTemplate template;

        public Orders(JdbcTemplate template) {
            this.template = template;
        }

        @Transactional(readOnly = true, timeout = 60)
        public List<Order> on(LocalDate day) {
            assertThat(TransactionSynchronizationManager.isActualTransactionActive())
                    .isTrue();
            return template.query(
                    "SELECT * FROM orders WHERE date = ?", DataClassRowMapper.newInstance(Order.class), day);
        }
    }

    private static int countFirst(DataSource pool, int orders, Set<Connection> used) throws SQLException {
        try (Connection connection = pool.getConnection();
                PreparedStatement statement =
                        connection.prepareStatement("SELECT count(*) FROM orders WHERE order_id <= ?")) {
            used.add(connection.unwrap(Connection.class));
            assertThatThrownBy(() -> connection.createStatement().execute("SELECT * FROM missing"))
                    .isInstanceOf(SQLSyntaxErrorException.class);
            statement.setInt(1, 1000 + orders);
            ResultSet rows = statement.executeQuery();
            rows.next();
            return rows.getInt(1);
        }
    }

    private static DataSource dataSource() {
        SluiceDataSource source = new SluiceDataSource();
        source.setUrl(URL);
        return source;
    }
}
