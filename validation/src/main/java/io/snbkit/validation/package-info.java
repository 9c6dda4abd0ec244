/**
 * Checks a backend's answers against the LDBC driver's validation files, and records such files.
 */
@NullMarked
package io.snbkit.validation;

import org.jspecify.annotations.NullMarked;
