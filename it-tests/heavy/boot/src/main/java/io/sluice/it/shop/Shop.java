package io.sluice.it.shop;

import org.springframework.boot.CommandLineRunner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.annotation.Transactional;

/** Prints a total from a file inside its own jar. */
@SpringBootApplication
public class Shop implements CommandLineRunner {
    private final JdbcTemplate template;

    public Shop(JdbcTemplate template) {
        this.template = template;
    }

    public static void main(String[] arguments) {
        SpringApplication.run(Shop.class, arguments).close();
    }

    @Override
    @Transactional(readOnly = true)
    public void run(String... arguments) {
        System.out.println("Total: " + template.queryForObject("SELECT sum(price) FROM prices", String.class));
    }
}
