-- A MariaDB database as the first format left it: Story's graph and its updates. Never write it again.
SET sql_mode = '', foreign_key_checks = OFF;
CREATE TABLE `snbkit_format` (
  `version` int(11) NOT NULL,
  `fingerprint` text DEFAULT NULL,
  PRIMARY KEY (`version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin COMMENT='snbkit graph';
INSERT INTO `snbkit_format` VALUES
(1,'3p-0ae2cd8ea5a3f950-a8477904348e0986');
CREATE TABLE `snb_forum` (
  `id` bigint(20) NOT NULL,
  `title` text NOT NULL,
  `creation_date` bigint(20) NOT NULL,
  `moderator_id` bigint(20) NOT NULL,
  `added` tinyint(1) NOT NULL DEFAULT 1,
  PRIMARY KEY (`id`),
  KEY `moderator_id` (`moderator_id`),
  CONSTRAINT `snb_forum_ibfk_1` FOREIGN KEY (`moderator_id`) REFERENCES `snb_person` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC COMMENT='snbkit graph';
INSERT INTO `snb_forum` VALUES
(50,'Album | \"one\"',1325376000012,5,1),
(900,'Wall',1325376000000,999,0);
CREATE TABLE `snb_forum_tag` (
  `forum_id` bigint(20) NOT NULL,
  `tag_id` bigint(20) NOT NULL,
  `added` tinyint(1) NOT NULL DEFAULT 1,
  PRIMARY KEY (`forum_id`,`tag_id`),
  KEY `tag_id` (`tag_id`),
  CONSTRAINT `snb_forum_tag_ibfk_1` FOREIGN KEY (`forum_id`) REFERENCES `snb_forum` (`id`),
  CONSTRAINT `snb_forum_tag_ibfk_2` FOREIGN KEY (`tag_id`) REFERENCES `snb_tag` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci COMMENT='snbkit graph';
INSERT INTO `snb_forum_tag` VALUES
(50,62,1);
CREATE TABLE `snb_interest` (
  `person_id` bigint(20) NOT NULL,
  `tag_id` bigint(20) NOT NULL,
  `added` tinyint(1) NOT NULL DEFAULT 1,
  PRIMARY KEY (`person_id`,`tag_id`),
  KEY `tag_id` (`tag_id`),
  CONSTRAINT `snb_interest_ibfk_1` FOREIGN KEY (`person_id`) REFERENCES `snb_person` (`id`),
  CONSTRAINT `snb_interest_ibfk_2` FOREIGN KEY (`tag_id`) REFERENCES `snb_tag` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci COMMENT='snbkit graph';
INSERT INTO `snb_interest` VALUES
(5,61,1),
(5,63,1);
CREATE TABLE `snb_job` (
  `person_id` bigint(20) NOT NULL,
  `company_id` bigint(20) NOT NULL,
  `work_from` int(11) NOT NULL,
  `added` tinyint(1) NOT NULL DEFAULT 1,
  PRIMARY KEY (`person_id`,`company_id`,`work_from`),
  KEY `company_id` (`company_id`),
  CONSTRAINT `snb_job_ibfk_1` FOREIGN KEY (`person_id`) REFERENCES `snb_person` (`id`),
  CONSTRAINT `snb_job_ibfk_2` FOREIGN KEY (`company_id`) REFERENCES `snb_organisation` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci COMMENT='snbkit graph';
INSERT INTO `snb_job` VALUES
(5,40,2002,1);
CREATE TABLE `snb_knows` (
  `person_id` bigint(20) NOT NULL,
  `friend_id` bigint(20) NOT NULL,
  `creation_date` bigint(20) NOT NULL,
  `added` tinyint(1) NOT NULL DEFAULT 1,
  PRIMARY KEY (`person_id`,`friend_id`),
  CONSTRAINT `snb_knows_ibfk_1` FOREIGN KEY (`person_id`) REFERENCES `snb_person` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci COMMENT='snbkit graph';
INSERT INTO `snb_knows` VALUES
(1,2,1325376000000,0),
(1,5,1325376000011,1),
(2,1,1325376000000,0),
(5,1,1325376000011,1);
CREATE TABLE `snb_likes` (
  `person_id` bigint(20) NOT NULL,
  `message_id` bigint(20) NOT NULL,
  `creation_date` bigint(20) NOT NULL,
  `added` tinyint(1) NOT NULL DEFAULT 1,
  PRIMARY KEY (`message_id`,`person_id`),
  KEY `person_id` (`person_id`),
  CONSTRAINT `snb_likes_ibfk_1` FOREIGN KEY (`person_id`) REFERENCES `snb_person` (`id`),
  CONSTRAINT `snb_likes_ibfk_2` FOREIGN KEY (`message_id`) REFERENCES `snb_message` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci COMMENT='snbkit graph';
INSERT INTO `snb_likes` VALUES
(2,10,1325376000004,0),
(1,20,1325376000017,1),
(5,21,0,1);
CREATE TABLE `snb_membership` (
  `forum_id` bigint(20) NOT NULL,
  `person_id` bigint(20) NOT NULL,
  `join_date` bigint(20) NOT NULL,
  `added` tinyint(1) NOT NULL DEFAULT 1,
  PRIMARY KEY (`forum_id`,`person_id`),
  KEY `by_person` (`person_id`,`join_date`),
  CONSTRAINT `snb_membership_ibfk_1` FOREIGN KEY (`forum_id`) REFERENCES `snb_forum` (`id`),
  CONSTRAINT `snb_membership_ibfk_2` FOREIGN KEY (`person_id`) REFERENCES `snb_person` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci COMMENT='snbkit graph';
INSERT INTO `snb_membership` VALUES
(50,1,1325376000013,1),
(900,2,1325376000001,0);
CREATE TABLE `snb_message` (
  `id` bigint(20) NOT NULL,
  `creation_date` bigint(20) NOT NULL,
  `creator_id` bigint(20) NOT NULL,
  `country_id` bigint(20) NOT NULL,
  `forum_id` bigint(20) DEFAULT NULL,
  `parent_id` bigint(20) DEFAULT NULL,
  `parent_creator_id` bigint(20) DEFAULT NULL,
  `parent_is_post` tinyint(1) DEFAULT NULL,
  `root_id` bigint(20) NOT NULL,
  `length` int(11) NOT NULL,
  `location_ip` text NOT NULL,
  `browser` text NOT NULL,
  `language` text NOT NULL,
  `image_file` text NOT NULL,
  `content` longtext NOT NULL,
  `added` tinyint(1) NOT NULL DEFAULT 1,
  PRIMARY KEY (`id`),
  KEY `by_creator` (`creator_id`,`creation_date`),
  KEY `by_creator_and_kind` (`creator_id`,`parent_is_post`,`parent_id`,`creation_date`),
  KEY `by_date` (`creation_date`,`creator_id`),
  KEY `by_country` (`country_id`,`creation_date`,`creator_id`),
  KEY `by_forum` (`forum_id`,`creator_id`),
  KEY `by_parent` (`parent_id`),
  KEY `by_addressee` (`parent_creator_id`,`creator_id`,`parent_is_post`,`creation_date`),
  CONSTRAINT `snb_message_ibfk_1` FOREIGN KEY (`creator_id`) REFERENCES `snb_person` (`id`),
  CONSTRAINT `snb_message_ibfk_2` FOREIGN KEY (`country_id`) REFERENCES `snb_place` (`id`),
  CONSTRAINT `snb_message_ibfk_3` FOREIGN KEY (`forum_id`) REFERENCES `snb_forum` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC COMMENT='snbkit graph';
INSERT INTO `snb_message` VALUES
(10,1325376000002,1,12,900,NULL,NULL,NULL,10,3,'10.0.0.2','Opera','pl','','m10',0),
(11,1325376000003,2,12,NULL,10,1,1,10,2,'10.0.0.3','Safari','','','m11',0),
(20,1325376000014,5,10,50,NULL,NULL,NULL,20,0,'10.0.0.6','Safari','fr','photo.jpg','',1),
(21,1325376000015,1,11,NULL,20,5,1,20,9,'10.0.0.7','Chrome','','','two\nlines',1),
(22,1325376000016,5,11,NULL,21,1,0,20,3,'10.0.0.8','Chrome','','','yes',1);
CREATE TABLE `snb_message_tag` (
  `message_id` bigint(20) NOT NULL,
  `tag_id` bigint(20) NOT NULL,
  `added` tinyint(1) NOT NULL DEFAULT 1,
  PRIMARY KEY (`message_id`,`tag_id`),
  KEY `tag_id` (`tag_id`),
  CONSTRAINT `snb_message_tag_ibfk_1` FOREIGN KEY (`message_id`) REFERENCES `snb_message` (`id`),
  CONSTRAINT `snb_message_tag_ibfk_2` FOREIGN KEY (`tag_id`) REFERENCES `snb_tag` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci COMMENT='snbkit graph';
INSERT INTO `snb_message_tag` VALUES
(10,61,0),
(20,63,1),
(20,65,1),
(21,66,1);
CREATE TABLE `snb_organisation` (
  `id` bigint(20) NOT NULL,
  `type` varchar(10) NOT NULL,
  `name` varchar(700) NOT NULL,
  `url` text NOT NULL,
  `place_id` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `by_place` (`place_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC COMMENT='snbkit graph';
INSERT INTO `snb_organisation` VALUES
(30,'university','Sorbonne','',20),
(40,'company','Acme','',10),
(41,'company','Zenith','',10),
(42,'company','Éclair','',10),
(43,'company','Iberia','',11);
CREATE TABLE `snb_person` (
  `id` bigint(20) NOT NULL,
  `first_name` varchar(700) NOT NULL,
  `last_name` varchar(700) NOT NULL,
  `gender` text NOT NULL,
  `birthday` bigint(20) NOT NULL,
  `creation_date` bigint(20) NOT NULL,
  `location_ip` text NOT NULL,
  `browser` text NOT NULL,
  `city_id` bigint(20) NOT NULL,
  `languages` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL CHECK (json_valid(`languages`)),
  `emails` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL CHECK (json_valid(`emails`)),
  `added` tinyint(1) NOT NULL DEFAULT 1,
  `birth_date` date GENERATED ALWAYS AS (DATE'1970-01-01' + interval (`birthday` MOD 12622780800000 + 12622780800000) DIV 86400000 day) STORED,
  PRIMARY KEY (`id`),
  KEY `by_first_name` (`first_name`),
  KEY `city_id` (`city_id`),
  CONSTRAINT `snb_person_ibfk_1` FOREIGN KEY (`city_id`) REFERENCES `snb_place` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC COMMENT='snbkit graph';
INSERT INTO `snb_person` VALUES
(1,'P1','L1','female',646272000000,1325376000000,'10.0.0.1','Firefox',22,'[]','[]',0,'2390-06-25'),
(2,'P2','L2','female',646272000000,1325376000000,'10.0.0.1','Firefox',22,'[]','[]',0,'2390-06-25'),
(5,'Zoë','Ōno 𠮷','female',0,1325376000010,'10.0.0.5','Opera',20,'[\"fr\",\"ja\"]','[\"zoe@example.org\"]',1,'2370-01-01'),
(999,'P999','L999','female',646272000000,1325376000000,'10.0.0.1','Firefox',22,'[]','[]',0,'2390-06-25');
CREATE TABLE `snb_place` (
  `id` bigint(20) NOT NULL,
  `name` varchar(700) NOT NULL,
  `url` text NOT NULL,
  `type` varchar(9) NOT NULL,
  `part_of_id` bigint(20) DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `by_name` (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC COMMENT='snbkit graph';
INSERT INTO `snb_place` VALUES
(1,'Europe','','continent',NULL),
(2,'Australia','','continent',NULL),
(10,'France','','country',1),
(11,'Spain','','country',1),
(12,'Poland','','country',1),
(13,'Australia','','country',2),
(20,'Paris','','city',10),
(21,'Madrid','','city',11),
(22,'Kraków','','city',12),
(23,'Australia','','city',13);
CREATE TABLE `snb_study` (
  `person_id` bigint(20) NOT NULL,
  `university_id` bigint(20) NOT NULL,
  `class_year` int(11) NOT NULL,
  `added` tinyint(1) NOT NULL DEFAULT 1,
  PRIMARY KEY (`person_id`,`university_id`,`class_year`),
  KEY `university_id` (`university_id`),
  CONSTRAINT `snb_study_ibfk_1` FOREIGN KEY (`person_id`) REFERENCES `snb_person` (`id`),
  CONSTRAINT `snb_study_ibfk_2` FOREIGN KEY (`university_id`) REFERENCES `snb_organisation` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci COMMENT='snbkit graph';
INSERT INTO `snb_study` VALUES
(5,30,2001,1);
CREATE TABLE `snb_tag` (
  `id` bigint(20) NOT NULL,
  `name` varchar(700) NOT NULL,
  `url` text NOT NULL,
  `class_id` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `by_name` (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC COMMENT='snbkit graph';
INSERT INTO `snb_tag` VALUES
(60,'Singing','',51),
(61,'Jazz','',52),
(62,'Bebop','',53),
(63,'Judo','',54),
(64,'Music','',54),
(65,'apple','',50),
(66,'Émigré','',50),
(70,'T21','',50),
(71,'T20','',50),
(72,'T19','',50),
(73,'T18','',50),
(74,'T17','',50),
(75,'T16','',50),
(76,'T15','',50),
(77,'T14','',50),
(78,'T13','',50),
(79,'T12','',50),
(80,'T11','',50),
(81,'T10','',50);
CREATE TABLE `snb_tag_class` (
  `id` bigint(20) NOT NULL,
  `name` varchar(700) NOT NULL,
  `url` text NOT NULL,
  `parent_id` bigint(20) DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `by_parent` (`parent_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC COMMENT='snbkit graph';
INSERT INTO `snb_tag_class` VALUES
(50,'Thing','',NULL),
(51,'Music','',50),
(52,'Genre','',51),
(53,'Style','',52),
(54,'Sport','',50);
