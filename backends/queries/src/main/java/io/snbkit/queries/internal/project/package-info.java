/** Opens, loads and resets the backend that a project folder names. */
@NullMarked
package io.snbkit.queries.internal.project;

import org.jspecify.annotations.NullMarked;
