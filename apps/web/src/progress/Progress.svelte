<div class="page"><h1>Progress</h1></div>
