/** The jar under real clients, and on a terminal. */
package io.sluice.it.clients;
