/**
 * The results of the ACID suite and the durability check, as JSON and as test cases. Not public
 * API.
 */
@NullMarked
package io.snbkit.acid.report;

import org.jspecify.annotations.NullMarked;
