-- No answer may depend on the server's defaults. These modes refuse a value that does not fit.
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION', foreign_key_checks = ON, sql_safe_updates = OFF;
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ;

-- MariaDB cuts a result at each of these limits, and at most warns.
SET max_recursive_iterations = 4294967295, group_concat_max_len = 1073741824, max_sort_length = 4096,
  sql_select_limit = 18446744073709551615;
