<div class="page"><h1>Strategy</h1></div>
