/** What the owner of a system states about it, and the sections that show it. Not public API. */
@NullMarked
package io.snbkit.report.system;

import org.jspecify.annotations.NullMarked;
