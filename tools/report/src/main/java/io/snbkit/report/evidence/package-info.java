/**
 * Other commands' results, and whether they speak of the system that a run measured. Not public
 * API.
 */
@NullMarked
package io.snbkit.report.evidence;

import org.jspecify.annotations.NullMarked;
