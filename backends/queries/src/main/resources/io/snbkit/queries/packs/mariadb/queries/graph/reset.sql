-- Galera refuses a transaction above wsrep_max_ws_size, unless it may replicate it in fragments.
SET @galera = (SELECT count(*) FROM information_schema.session_variables WHERE variable_name = 'WSREP_ON' AND variable_value = 'ON');
EXECUTE IMMEDIATE if(@galera, 'SET wsrep_trx_fragment_unit = bytes, wsrep_trx_fragment_size = @@wsrep_max_ws_size DIV 8', 'DO 0');

-- A row goes before those that it refers to.
DELETE FROM snb_likes WHERE added;
DELETE FROM snb_membership WHERE added;
DELETE FROM snb_knows WHERE added;
DELETE FROM snb_message_tag WHERE added;
DELETE FROM snb_message WHERE added;
DELETE FROM snb_forum_tag WHERE added;
DELETE FROM snb_forum WHERE added;
DELETE FROM snb_interest WHERE added;
DELETE FROM snb_study WHERE added;
DELETE FROM snb_job WHERE added;
DELETE FROM snb_person WHERE added;

EXECUTE IMMEDIATE if(@galera, 'SET wsrep_trx_fragment_size = DEFAULT', 'DO 0');
