<?php
$wgSitename = 'Harbour';
$wgServer = 'http://127.0.0.1:' . getenv('WIKI_PORT');
$wgScriptPath = '';
$wgDBtype = 'sqlite';
$wgDBname = 'wiki';
$wgSQLiteDataDir = $wgCacheDirectory = getenv('WIKI_STATE');
$wgSecretKey = str_repeat('harbour-', 8);
$wgPingback = $wgEnableEmail = $wgUseInstantCommons = false;
$wgDefaultSkin = 'vector';
wfLoadSkin('Vector');
$wgParserCacheType = CACHE_NONE;
$wgJobRunRate = 0;
