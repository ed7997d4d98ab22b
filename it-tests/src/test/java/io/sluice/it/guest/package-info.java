/** That the jar leaves its host as it found it. */
package io.sluice.it.guest;
