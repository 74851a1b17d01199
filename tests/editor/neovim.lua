-- Edits a copy of Liga as a user would, and checks what Neovim's own client makes of the answers.

local function check(what, holds)
  assert(vim.wait(20000, holds, 10), what)
  io.stdout:write(what, ": passed\n")
end

local function request(method, params)
  local _, answer = next(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 20000))
  return answer.result
end

local function messages(buffer)
  return table.concat(vim.tbl_map(function(found) return found.message end, vim.diagnostic.get(buffer)), "\n")
end

local function session()
  vim.cmd("edit items/doran_ring.yaml")
  local ring = vim.api.nvim_get_current_buf()
  vim.fn.search("^    extends")
  vim.fn.append(".", [[    on_create: print "🗡 año", owner.damge]])
  check("an error in an unsaved, included file", function() return messages(ring):find("did you mean 'damage'") end)

  vim.fn.search("damge")
  local place = vim.lsp.util.make_range_params()
  place.context = { diagnostics = {} }
  vim.lsp.util.apply_workspace_edit(request("codeAction", place)[1].edit, "utf-16")
  check("its fix", function() return vim.fn.getline("."):find('año", owner.damage$') and messages(ring) == "" end)

  local hover = request("hover", vim.lsp.util.make_position_params()).contents.value
  check("hover", function() return hover:find("damage: number") and hover:find("All the damage taken so far") end)

  local uses = request("references", vim.tbl_extend("force", vim.lsp.util.make_position_params(), { context = {} }))
  local files = table.concat(vim.tbl_map(function(use) return vim.uri_to_fname(use.uri) end, uses), " ")
  check("references", function() return files:find("battles/army.lol") and files:find("commentary.yaml") end)

  vim.lsp.buf.definition()
  check("definition", function() return vim.fn.expand("%:t") == "champion.yaml" and vim.fn.expand("<cword>") == "damage" end)

  local outline = request("documentSymbol", { textDocument = vim.lsp.util.make_text_document_params() })
  check("the outline", function() return outline[1].name == "champion" and outline[1].children[1].name == "base_life" end)

  vim.cmd("edit battles/wave.lol")
  vim.fn.append("$", "if garen.items.any(it.wei ")
  vim.cmd("normal! G$")
  local offers = vim.lsp.util.text_document_completion_list_to_complete_items(
    request("completion", vim.lsp.util.make_position_params()), "wei")
  check("completion in a script that does not parse", function() return #offers == 1 and offers[1].word == "weight" end)
  check("one server for all", function() return #vim.lsp.get_active_clients() == 1 end)
end

local passed, problem = xpcall(session, debug.traceback)
io.stderr:write(passed and "" or problem .. "\n")
vim.cmd(passed and "quitall!" or "cquit!")
