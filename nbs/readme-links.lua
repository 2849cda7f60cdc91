-- The front page is also the README, which lies one folder above the notebooks that it links to.
function Link(link)
  if not FORMAT:match("html") and link.target:match("^[%w_/]+%.ipynb") then
    link.target = "nbs/" .. link.target
  end
  return link
end
